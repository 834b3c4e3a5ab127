"""Which names are coordinates, and which are products: ax is a·x, but not in (x - ax)."""

import re
from collections.abc import Collection, Sequence

from pactui.notation.families.tokens import LETTER_WITH_SUBSCRIPT, NAME, OPERAND_ENDS
from pactui.notation.tokens import Token

_NUMBERED = re.compile("x[1-9][0-9]{0,5}")
_BESIDE = ("+", "-", "*", "<", "≤", ">", "≥")


def coordinates_among(names: Collection[str]) -> list[str]:
    """Beside a plain x, as in x1 ≤ x ≤ x2, the numbered ones are parameters."""
    numbered = [] if "x" in names else [name for name in names if _NUMBERED.fullmatch(name)]
    return sorted(set(numbered), key=lambda name: int(name[1:])) + [n for n in "xyz" if n in names]


def looks_like_coordinate(name: str) -> bool:
    return bool(coordinates_among([name]))


def _letters(word: str) -> list[str]:
    letters = LETTER_WITH_SUBSCRIPT.findall(word)
    return letters if "".join(letters) == word else [word]


def _has_coordinate(word: str) -> bool:
    """Such as ax, w1x1 or bxy: coordinates, and at most one other letter."""
    letters = _letters(word)
    return len(letters) > 1 and sum(not looks_like_coordinate(each) for each in letters) <= 1


def _is_used_as_a_name(tokens: Sequence[Token], index: int) -> bool:
    """Nobody means a product by the cx of x - cx, cx <= x or cx*x."""

    def kind(at: int) -> str:
        return tokens[at].kind if 0 <= at < len(tokens) else ""

    letters = _letters(tokens[index].value)
    if all(map(looks_like_coordinate, letters)):
        return False
    if any(token.kind in ("where", "for") for token in tokens[:index]):
        return True
    for step in (-1, 1):
        other = index + 2 * step
        if kind(index + step) in _BESIDE and kind(other) == NAME and len(letters) == 2:
            first, last = sorted((index, other))
            bare = kind(first - 1) not in (*OPERAND_ENDS, "*") and kind(last + 1) not in ("^", NAME)
            value = tokens[other].value
            if bare and value in letters and looks_like_coordinate(value):
                return True
    return False


def split_products(tokens: Sequence[Token]) -> tuple[list[Token], list[str]]:
    """The tokens with each product cut into its letters, and a note on each doubtful reading."""
    words = {index: token.value for index, token in enumerate(tokens) if token.kind == NAME}
    mixed = {index: word for index, word in words.items() if _has_coordinate(word)}
    are_names = any(_is_used_as_a_name(tokens, index) for index in mixed)
    products = set() if are_names else set(mixed.values())
    known = {*words.values(), *(letter for word in products for letter in _letters(word))}
    for word in set(words.values()) - set(mixed.values()):
        if len(_letters(word)) > 1 and known.issuperset(_letters(word)):
            products.add(word)
    split = []
    for token in tokens:
        is_product = token.kind == NAME and token.value in products
        split += [token._replace(value=v) for v in _letters(token.value)] if is_product else [token]
    notes = []
    kept = [w for w in words.values() if w not in products and (are_names or w[-1] in "xyz")]
    if doubtful := [word for word in kept if len(_letters(word)) > 1]:
        word = doubtful[0]
        notes.append(f"{word} is one parameter. For a product, write {'*'.join(_letters(word))}.")
    return split, notes
