"""Winnow's weights as bars on a scale of doublings."""

from itertools import islice

from rich.text import Text

from pactui.learning.narrators.winnow import weight_text
from pactui.notation.vocabulary import Vocabulary
from pactui.theory.bits import members
from pactui.theory.learners.winnow import Weights
from pactui.ui.widgets.columns import aligned, bar, in_columns
from pactui.ui.widgets.panel import Line, fitted

_LOWEST_BAR = -2  # the exponent at which a bar vanishes


def weight_bars(
    weights: Weights, before: Weights, width: int, height: int, vocabulary: Vocabulary
) -> list[Text]:
    """A bar for each variable while they all fit, and otherwise for each weight, highest first."""
    top = (weights.n - 1).bit_length()

    def drawn(exponent: int) -> Text:
        length = max(0, exponent - _LOWEST_BAR)
        return bar(length, length, "good" if exponent >= top else "accent")

    names = [vocabulary.name(variable) for variable in range(min(weights.n, 3 * height))]
    name_width = max(map(len, names))
    if (
        weights.n <= height * max(1, (width + 2) // (name_width + top + 12))
        and len(names) == weights.n
    ):
        items = [
            Text.assemble(
                fitted(name, min(name_width, width // 2)),
                f" {weight_text(e):>4}",
                ("↑", "good") if e > was else ("↓", "bad") if e < was else " ",
                drawn(e),
            )
            for name, e, was in zip(names, weights.exponents, before.exponents, strict=True)
        ]
        return in_columns(len(items), lambda count: items[:count], width, height)
    rows: list[list[Line]] = [
        [weight_text(e), drawn(e), _some(mask, vocabulary)]
        for e, mask in reversed(weights.levels[-max(1, height - 1) :])
    ]
    return aligned(("weight", "", "variables"), rows, range(1))


def _some(mask: int, vocabulary: Vocabulary, most: int = 3) -> str:
    names = " ".join(vocabulary.name(variable) for variable in islice(members(mask), most))
    return names + (f" +{mask.bit_count() - most:,} more" if mask.bit_count() > most else "")
