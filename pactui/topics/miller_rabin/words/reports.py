"""A run of the test as a document."""

from collections.abc import Iterator, Sequence

from pactui.report.blocks import Block, Facts, Paragraph, Report, Table
from pactui.topics.miller_rabin.theory.liars import Census
from pactui.topics.miller_rabin.theory.primality import Round, split, verdict, verdict_at_sight
from pactui.topics.miller_rabin.words.chains import (
    OUTCOMES,
    Show,
    base_sentence,
    chain_text,
    factor_sentence,
    round_sentences,
    split_sentence,
)
from pactui.topics.miller_rabin.words.verdicts import (
    at_sight_sentence,
    census_sentence,
    verdict_sentence,
)

_LIARS_LISTED = 500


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
