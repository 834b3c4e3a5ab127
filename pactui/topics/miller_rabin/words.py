"""The Miller-Rabin test in words: its chains, its verdicts and its liars."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from math import gcd

from pactui.notation.numbers import show_number
from pactui.report.blocks import Block, Facts, Paragraph, Report, Table
from pactui.report.wording import counted, percent
from pactui.theory import limits
from pactui.theory.bounds.amplification import Misses, miss_chance
from pactui.topics.miller_rabin.theory import (
    WITNESS_SHARE,
    Census,
    Ending,
    Round,
    split,
    verdict,
    verdict_at_sight,
)

Show = Callable[[int], str]
"""How to write a number: `short` on screen, `str` in exports."""

OUTCOMES = {
    Ending.STARTS_AT_ONE: "passes: starts at 1",
    Ending.REACHES_MINUS_ONE: "passes: reaches −1",
    Ending.ROOT_OF_ONE: "witness: a stray root of 1",
    Ending.NEVER_ONE: "witness: never reaches 1",
}
_WHOLE_DIGITS = 13
_LIARS_LISTED = 500


def short(number: int) -> str:
    digits = str(number)
    return digits if len(digits) <= _WHOLE_DIGITS else f"{digits[:6]}…{digits[-6:]}"


def residue(value: int, n: int, show: Show) -> str:
    return "−1" if value == n - 1 else show(value)


def chain_text(played: Round, show: Show) -> str:
    return ", ".join(residue(value, played.n, show) for value in played.chain)


def power_name(index: int, r: int) -> str:
    """Which power of the base a place in the chain holds."""
    if index == r:
        return "a^(n−1)"
    if index == 0:
        return "a^d"
    return f"a^({2**index}d)" if index < 7 else f"a^(2^{index}·d)"


def split_sentence(n: int, show: Show) -> str:
    r, d = split(n)
    times = {1: "once", 2: "twice"}.get(r, f"{r} times")
    return (
        f"Halve n − 1 until it is odd: {show(n - 1)} = 2^{r}·{show(d)}, so r = {r} and "
        f"d = {show(d)}. A chain starts at a^d, and squaring {times} brings it to a^(n−1)."
    )


def base_sentence(played: Round, show: Show) -> str:
    """Introduces a round without giving away its end."""
    n, base = played.n, played.base
    if played.drawn:
        return f"The base a = {show(base)} is drawn at random from 2 … n − 2."
    sentence = f"The base is a = {show(base)}."
    if not 0 < base < n:
        sentence += f" Modulo n that is {show(base % n)}."
    if base % n in (1, n - 1):
        sentence += " The bases 1 and n − 1 pass every odd n, so this round can show nothing."
    return sentence


def value_sentence(played: Round, index: int, show: Show) -> str:
    """How one value of the chain is worked out."""
    n, value = played.n, played.chain[index]
    r, d = split(n)
    working = f"{show(played.chain[index - 1])}²" if index else f"{show(played.base % n)}^{show(d)}"
    result = f"{show(value)}, which is n − 1, or −1" if value == n - 1 else show(value)
    return f"{power_name(index, r)} = {working} mod n = {result}."


def meaning_sentence(played: Round, index: int, show: Show) -> str:
    """What one value of the chain means."""
    if index < len(played.chain) - 1:
        return "That is neither 1 nor −1, and a^(n−1) is still to come: square it."
    match played.ending:
        case Ending.STARTS_AT_ONE:
            return "The chain starts at 1 and stays there, as a prime allows: n passes this base."
        case Ending.REACHES_MINUS_ONE:
            return "Its square is 1, reached from −1 as a prime allows: n passes this base."
        case Ending.ROOT_OF_ONE:
            return (
                f"So {show(played.chain[-2])} is a square root of 1 other than ±1, and no prime "
                f"has one: {show(played.base)} is a witness. {factor_sentence(played, show)}"
            )
    sentence = f"For a prime that would be 1 (Fermat's theorem): {show(played.base)} is a witness."
    shared = gcd(played.base, played.n)
    return sentence + (f" It even shares the factor {show(shared)} with n." if shared > 1 else "")


def factor_sentence(played: Round, show: Show) -> str:
    if played.factors is None:
        return ""
    root, (below, above) = played.chain[-2], played.factors
    return (
        f"The root splits n: gcd({show(root - 1)}, n) = {show(below)} and "
        f"gcd({show(root + 1)}, n) = {show(above)}."
    )


def round_sentences(played: Round, show: Show) -> str:
    """A whole round, worked."""
    last = len(played.chain) - 1
    values = (value_sentence(played, index, show) for index in range(last + 1))
    return " ".join([base_sentence(played, show), *values, meaning_sentence(played, last, show)])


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
            "Probably prime, which is no proof. Only random bases limit the chance of being "
            "fooled, to 4^−t after t of them, and none has been drawn."
        )
    return (
        f"Probably prime, which is no proof. A composite passes {counted(t, 'random round')} "
        f"with probability at most 4^−{t} = {show_number(fooling_bound(t))}. "
        "That is not the chance that n is composite."
    )


def conclusion_sentence(rounds: Sequence[Round], show: Show) -> str:
    n = show(rounds[0].n)
    if any(played.witness for played in rounds):
        return f"{n} is composite: one witness outweighs any passes."
    return f"No base convicted {n}, so it may be prime."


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


def fooling_conclusion(misses: Misses, t: int, bases: Census | None) -> str:
    if bases.prime if bases else misses.after[-1] == misses.trials:
        return "A prime passes every round, so “composite” is never a wrong answer."
    return (
        f"At most a quarter of the bases lie, so after {counted(t, 'round')} the chance of being "
        f"fooled is at most {show_number(fooling_bound(t))}, whatever the composite."
    )


def prime_report(
    n: int,
    rounds: Sequence[Round],
    bases: Census | None = None,
    show: Show = str,
    worked: bool = False,
) -> Report:
    """With `worked`, every value of every chain is explained."""
    r, d = split(n) if n > 2 and n % 2 else (None, None)
    blocks: list[Block] = [Facts([("n", show(n)), ("Verdict", verdict(n, rounds))])]
    if verdict_at_sight(n):
        blocks.append(Paragraph(at_sight_sentence(n, show)))
    else:
        blocks += _round_blocks(n, rounds, show, worked)
    if bases is not None:
        blocks += _census_blocks(bases)
    data = {
        "n": n,
        "verdict": str(verdict(n, rounds)),
        "r": r,
        "d": d,
        "rounds": [
            {
                "base": played.base,
                "chain": list(played.chain),
                "witness": played.witness,
                "random": played.drawn,
                "factors": played.factors,
            }
            for played in rounds
        ],
        "liars": bases and bases.liars,
        "fermat_liars": bases and bases.fermat_liars,
    }
    return Report("Miller-Rabin", blocks, data)


def census_report(bases: Census) -> Report:
    data = {"n": bases.n, "liars": bases.liars, "fermat_liars": bases.fermat_liars}
    return Report(f"The bases of {bases.n}", list(_census_blocks(bases)), data)


def _round_blocks(n: int, rounds: Sequence[Round], show: Show, worked: bool) -> Iterator[Block]:
    yield Paragraph(split_sentence(n, show))
    rows = [
        [str(number), show(played.base), OUTCOMES[played.ending], chain_text(played, show)]
        for number, played in enumerate(rounds, 1)
    ]
    yield Table(["Round", "Base", "Outcome", "Chain"], rows)
    for number, played in enumerate(rounds, 1):
        if worked:
            yield Paragraph(f"Round {number}. {round_sentences(played, show)}")
        elif played.factors:
            yield Paragraph(f"Round {number}. {factor_sentence(played, show)}")
        elif not 1 < played.base < n - 1:
            yield Paragraph(f"Round {number}. {base_sentence(played, show)}")
    if rounds:
        yield Paragraph(verdict_sentence(rounds, show))


def _census_blocks(bases: Census) -> Iterator[Block]:
    yield Paragraph(census_sentence(bases))
    if bases.liars:
        listed = ", ".join(map(str, bases.strong.nonzero()[0][:_LIARS_LISTED]))
        which = "The liars" if bases.liars <= _LIARS_LISTED else f"The first {_LIARS_LISTED}"
        yield Paragraph(f"{which}: {listed}.")
