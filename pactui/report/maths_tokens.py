"""The symbols of our plain-text mathematics, and a line of text cut into tokens."""

import re
from typing import NamedTuple


def _commands(pairs: str) -> dict[str, str]:
    return {pair[0]: f"\\{pair[2:]} " for pair in pairs.split()}


GREEK = _commands("""
    α:alpha β:beta γ:gamma δ:delta ε:varepsilon ϵ:epsilon ζ:zeta η:eta θ:theta ι:iota κ:kappa
    λ:lambda μ:mu ν:nu ξ:xi π:pi ρ:rho σ:sigma ς:varsigma τ:tau υ:upsilon φ:varphi ϕ:phi χ:chi
    ψ:psi ω:omega Γ:Gamma Δ:Delta Θ:Theta Λ:Lambda Ξ:Xi Π:Pi Φ:Phi Ψ:Psi Ω:Omega ℓ:ell ∞:infty
    ∅:emptyset ⊤:top ⊥:bot
""")
RELATIONS = _commands("""
    ≤:leq ≥:geq ≠:neq ≈:approx ≡:equiv ≢:not\\equiv ∈:in ∉:notin ⊆:subseteq ⊇:supseteq ⊂:subset
    ⊊:subsetneq →:to ←:leftarrow ↔:leftrightarrow ⇒:Rightarrow ⇔:Leftrightarrow
""") | {"=": "= ", "<": "< ", ">": "> ", "<=": r"\leq ", ">=": r"\geq "}
SIGNS = _commands("±:pm ¬:neg") | {"−": "-", "-": "-", "+": "+"}
JOINERS = _commands("∧:land ∨:lor ⊕:oplus ∩:cap ∪:cup ±:pm ÷:div …:dots") | {
    "+": "+ ",
    "−": "- ",
    "-": "- ",
    "mod": r"\bmod ",
}
TIMES = _commands("·:cdot ×:times")
BRACKETS = {
    "(": (")", "(", ")"),
    "[": ("]", "[", "]"),
    "|": ("|", r"\lvert ", r"\rvert "),
    "⌈": ("⌉", r"\lceil ", r"\rceil "),
    "⌊": ("⌋", r"\lfloor ", r"\rfloor "),
}
"""What closes each, and the pair in TeX."""
FUNCTIONS = {name: f"\\{name} " for name in ("ln", "log", "exp", "min", "max", "gcd", "sin")} | {
    "log2": r"\log_{2} ",
    "log₂": r"\log_{2} ",
    "log10": r"\log_{10} ",
}
SYMBOLS = (
    GREEK
    | TIMES
    | {sign: tex for sign, tex in (RELATIONS | JOINERS | SIGNS).items() if not sign.isascii()}
    | _commands("""
        √:surd Σ:Sigma ∑:Sigma ⌈:lceil ⌉:rceil ⌊:lfloor ⌋:rfloor ∀:forall ∃:exists ✓:checkmark
        ✗:times •:bullet ●:bullet ○:circ ↑:uparrow ↓:downarrow ■:blacksquare ▲:blacktriangle
        ▶:blacktriangleright ◀:blacktriangleleft ◆:blacklozenge ★:bigstar ⟨:langle ⟩:rangle
    """)
)
"""Each character that only the fonts of mathematics have."""

_LETTER = r"[^\W\d_Α-ωϵϕℓ¹²³⁰-₉ᵈ-ᵗ¼-¾]"
_TOKEN = re.compile(
    rf"""
      (?P<text>  # commands, flags, typed formulas, ids, file names and hyphenated words
          pactui\ [^()]*?(?=[()]|[.,;]\ |$)
        | (?<!\S)--?[A-Za-z][\w-]*(?=\ |$|[.,;)])(?:\ "[^"]*")?
        | !?x\d+(?:\ ?&\ ?!?x\d+)+ | !x\d+ | x\d+(?=\ ->)
        | (?<![\w.^-])(?![A-Za-z]_\w\b)(?:\d+-)?[A-Za-z][A-Za-z\d]*+
          (?:[-._\\@](?=[A-Za-z])[A-Za-z\d]++|_\w++)++(?:\.\d+)*
      )
    | (?P<number> \d{{1,3}}(?:,\d{{3}})++(?!\d)(?:\.\d+)? | \d++(?:\.\d+)?(?:e[-+]?\d+)? )
    | (?P<raised> [⁰¹²³⁴-⁹⁺⁻ⁿᵈᵏᵐᵗ]+ )
    | (?P<word> log₂ | [A-Za-z]_\w\b | {_LETTER}++(?:['’]{_LETTER}+|[0-9₀-₉]+)? )
    | (?P<blank> _{{3,}} )
    | (?P<space> \ + )
    | (?P<sign> [<>]= | . )
    """,
    re.VERBOSE | re.DOTALL,
)


class MathsToken(NamedTuple):
    kind: str
    text: str


def tokens_of(line: str) -> list[MathsToken]:
    return [MathsToken(found.lastgroup or "", found[0]) for found in _TOKEN.finditer(line)]
