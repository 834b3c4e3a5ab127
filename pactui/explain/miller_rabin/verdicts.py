"""What the rounds so far, or all the bases, say about n."""

from collections.abc import Sequence
from decimal import Decimal

from pactui.explain.miller_rabin.chains import Show
from pactui.notation.numbers import show_number
from pactui.theory.amplification import miss_chance
from pactui.theory.liars import Census
from pactui.theory.miller_rabin import WITNESS_SHARE, Round

NOT_THE_CONVERSE = "That is not the chance that n is composite."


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
        lied = f" {liars} {'base' if liars == 1 else 'bases'} lied." if liars else ""
        return f"Composite, for certain: {show(witness.base)} is a witness.{lied}"
    t = sum(played.drawn for played in rounds)
    if not t:
        return (
            "Probably prime, which is no proof. The bound 4^−t needs random bases, "
            "and none has been drawn."
        )
    return (
        f"Probably prime, which is no proof. A composite passes {t} random "
        f"{'round' if t == 1 else 'rounds'} with probability at most 4^−{t} = "
        f"{show_number(fooling_bound(t))}. {NOT_THE_CONVERSE}"
    )


def share(count: int, bases: Census) -> str:
    return f"{show_number(100 * count / (bases.n - 1), 3)}%"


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
