"""What the rounds so far, or all the bases, say about n."""

from collections.abc import Sequence
from decimal import Decimal

from pactui.notation.numbers import show_number
from pactui.report.wording import counted, percent
from pactui.theory import limits
from pactui.theory.bounds.amplification import Misses, miss_chance
from pactui.topics.miller_rabin.theory.liars import Census
from pactui.topics.miller_rabin.theory.primality import WITNESS_SHARE, Round
from pactui.topics.miller_rabin.words.chains import Show, chain_text, factor_sentence


def fooling_bound(rounds: int) -> Decimal:
    return miss_chance(WITNESS_SHARE, rounds)


def at_sight_sentence(n: int, show: Show) -> str:
    """For a number that needs no base."""
    if n < 0:
        return f"{show(n)} is neither prime nor composite: those words are for numbers from 2 up."
    if n < 2:
        return f"{n} is neither prime nor composite, so there is nothing to test."
    if n < 4:
        return f"{n} is prime. It needs no base, and 2 … n − 2 holds none to draw."
    return f"{show(n)} = 2·{show(n // 2)} is even, so it is composite. It needs no base."


def verdict_sentence(rounds: Sequence[Round], show: Show) -> str:
    witness = next((played for played in rounds if played.witness), None)
    if witness is not None:
        liars = len({played.base % played.n for played in rounds if not played.witness})
        lied = f" {counted(liars, 'base')} lied." if liars else ""
        return f"Composite, for certain: {show(witness.base)} is a witness.{lied}"
    t = sum(played.drawn for played in rounds)
    if not t:
        return (
            "Probably prime, which is no proof. The bound 4^−t needs random bases, "
            "and none has been drawn."
        )
    return (
        f"Probably prime, which is no proof. A composite passes {counted(t, 'random round')} "
        f"with probability at most 4^−{t} = {show_number(fooling_bound(t))}. "
        "That is not the chance that n is composite."
    )


def share(count: int, bases: Census) -> str:
    return percent(count / (bases.n - 1))


def census_sentence(bases: Census) -> str:
    if bases.prime:
        return (
            f"All {bases.n - 1:,} bases pass. Every odd composite has a witness, so "
            f"{bases.n} is prime, and no base is a liar."
        )
    return (
        f"{bases.liars:,} of the {bases.n - 1:,} bases lie: {share(bases.liars, bases)}, where "
        f"the most possible is 25%. Fermat's test is fooled by {bases.fermat_liars:,}: "
        f"{share(bases.fermat_liars, bases)}."
    )


def base_on_the_map(bases: Census, played: Round) -> str:
    """How one base fares in both tests."""
    chain = chain_text(played, str).split(", ")
    shown = ", ".join(chain if len(chain) <= 6 else [*chain[:2], "…", *chain[-3:]])
    opening = f"Base {played.base} has the chain {shown}."
    if bases.prime:
        return f"{opening} {census_sentence(bases)}"
    if not played.witness:
        return f"{opening} It lies to both tests, since n is composite and yet passes."
    if not played.factors:
        return f"{opening} It never reaches 1, so it is a witness in both tests."
    return (
        f"{opening} Reaching 1 fools Fermat's test, but Miller-Rabin sees the stray root. "
        f"{factor_sentence(played, str)}"
    )


def too_many_bases(n: int, show: Show) -> str:
    return (
        f"{show(n)} has too many bases to try them all: the limit is {limits.LIARS:,}. "
        "If it is composite, at most a quarter of them lie."
    )


def fooling_sentence(misses: Misses, t: int, bases: Census | None) -> str:
    """What it means that n passed t rounds in so many trials."""
    passed = f"{misses.after[t]:,} of {counted(misses.trials, 'trial')}"
    if bases is not None and bases.prime:
        return f"n is prime, so it passed in {passed} and none was fooled: 4^−t is for composites."
    if bases is None and misses.after[-1] == misses.trials:
        return f"n passed in {passed}, so it is probably prime, and then none was fooled."
    fooled = f"n is composite. At t = {t}, {passed} called it probably prime."
    if bases is None:
        return f"{fooled} It has too many bases to work out the exact rate."
    return (
        f"{fooled} Of the {bases.n - 3:,} bases that can be drawn, {bases.liars - 2:,} lie, so the "
        f"exact rate is ({bases.liars - 2}/{bases.n - 3})^t. 4^−t is not the chance that n is "
        "composite."
    )
