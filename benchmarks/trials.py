"""Elimination trials as arrays, against plain Python and against only drawing the random words."""

import random
import subprocess
import sys
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import prod

from benchmarks.harness import Ratio, timed
from pactui.theory.boolean.concepts import Conjunction
from pactui.theory.learners.elimination import Elimination
from pactui.theory.sampling.distributions import Product, Uniform
from pactui.theory.sampling.sources import TargetSource
from pactui.theory.sampling.stream import BLOCK
from pactui.topics.trials.theory import Trials

N, M, TRIALS = 20, 500, 10_000
PLAIN_TRIALS = 200  # plain Python takes the same time for each trial, so its time is scaled up
# On uniform data a block of trials soon reaches the short target, and stops. It never reaches the
# long one, so every example is drawn.
SHORT, LONG = Conjunction(plain=0b101, negated=0b010), Conjunction(plain=0b111101, negated=0b010)

_PEAK_MEMORY = """
import resource, sys
from pactui.cli.main import main
main("trials elimination --target x1&!x2&x3 -n 20 -m 500 --dist product:0.9 --trials 1e6".split())
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def textbook_trial(rng: random.Random, term: Conjunction, p: float) -> float:
    """Examples as lists, literals as a set."""
    target = {(variable, not negated) for variable, negated in term.literals}
    h = {(i, value) for i in range(N) for value in (False, True)}
    for _ in range(M):
        x = [rng.random() < p for _ in range(N)]
        if all(x[i] == value for i, value in target):
            h = {(i, value) for i, value in h if x[i] == value}
    masses = [prod(p if value else 1 - p for _, value in each) for each in (target, h)]
    return masses[0] - (masses[1] if len(h) <= N else 0)


def bit_mask_trial(rng: random.Random, term: Conjunction, p: float) -> float:
    """Examples and literals as integers."""
    plain = negated = 2**N - 1
    named, wanted, bits = term.variables, term.plain, [1 << i for i in range(N)]
    for _ in range(M):
        x = rng.getrandbits(N) if p == 0.5 else sum([bit for bit in bits if rng.random() < p])
        if x & named == wanted:
            plain &= x
            negated &= ~x
    masses = [
        p ** ones.bit_count() * (1 - p) ** zeros.bit_count()
        for ones, zeros in ((term.plain, term.negated), (plain, negated))
    ]
    return masses[0] - (0 if plain & negated else masses[1])


def plain_time(trial, term: Conjunction, p: float) -> float:
    rng = random.Random(0)
    return timed(lambda: [trial(rng, term, p) for _ in range(PLAIN_TRIALS)]) * TRIALS / PLAIN_TRIALS


def draw_words(source: TargetSource) -> None:
    for block in range(-(-TRIALS // BLOCK)):
        for _ in source.draws(block, 0, M):
            pass


def measure() -> Iterator[Ratio]:
    for name, term, p, distribution, target in [
        ("uniform, 3 literals", SHORT, 0.5, Uniform(N), 300),
        ("uniform, 6 literals", LONG, 0.5, Uniform(N), 300),
        ("product:0.9, 3 literals", SHORT, 0.9, Product(N, (Fraction(9, 10),) * N), 100),
    ]:
        source = TargetSource(term, distribution)
        ours = timed(partial(Trials(Elimination(N), source, Fraction(1, 10), TRIALS).tally, M), 9)
        work = f"{TRIALS:,} elimination trials (n = {N}, m = {M}, {name})"
        yield Ratio(work, "plain Python", ours, plain_time(textbook_trial, term, p), faster=target)
        yield Ratio(work, "plain Python on bit masks", ours, plain_time(bit_mask_trial, term, p))
        yield Ratio(work, "only drawing all the words", ours, timed(partial(draw_words, source), 9))
    if sys.platform != "win32":
        run = subprocess.run([sys.executable, "-c", _PEAK_MEMORY], capture_output=True, check=True)
        peak = float(run.stdout.split()[-1])
        yield Ratio("Peak memory of a million trials", "the limit", peak, 300, at_most=1, unit="MB")
