"""Each value of a chain, and what a round shows."""

from collections.abc import Callable
from math import gcd

from pactui.topics.miller_rabin.theory.primality import Ending, Round, split

Show = Callable[[int], str]
"""How to write a number: `short` on screen, `str` in exports."""

OUTCOMES = {
    Ending.STARTS_AT_ONE: "passes: starts at 1",
    Ending.REACHES_MINUS_ONE: "passes: reaches −1",
    Ending.ROOT_OF_ONE: "witness: a stray root of 1",
    Ending.NEVER_ONE: "witness: never reaches 1",
}
_WHOLE_DIGITS = 13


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
