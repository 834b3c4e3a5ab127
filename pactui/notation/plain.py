"""ASCII stand-ins, for terminals and typesetters that lack a character."""

import unicodedata

_STAND_INS = dict(
    pair.split(":", 1)
    for pair in """
    ¬:! ∧:& ∨:| ⊕:xor →:-> ←:<- ↔:<-> ⇒:=> ≤:<= ≥:>= ≠:!= ≈:~ ≡:== ≢:!== −:- –:- —:- ×:x ·:*
    ±:+/- √:sqrt ∞:inf ∈:in ⊆:<= ⊇:>= ⊂:< ⊊:< ∩:and ∪:or ⌈:ceil( ⌉:) ⌊:floor( ⌋:) ✓:ok ✗:x ⁄:/
    ε:eps δ:delta η:eta θ:theta Σ:sum ‘:' ’:' “:" ”:" ›:> ▶:> •:* ●:* ○:o ─:- ━:- │:| ┃:|
    """.split()  # noqa: SIM905
)


def plain_character(character: str) -> str:
    if character in _STAND_INS or character.isascii():
        return _STAND_INS.get(character, character)
    if "\u2500" <= character <= "\u257f":
        return "+"
    parts = [c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c)]
    if parts == [character]:
        return f"<U+{ord(character):04X}>"
    raised = unicodedata.decomposition(character).startswith("<super>")
    return ("^" if raised else "") + "".join(map(plain_character, parts))
