from fractions import Fraction

from pactui.report.blocks import Table
from pactui.theory.bounds.sample_bounds import sufficient_m
from pactui.theory.capacity.proofs import sauer
from pactui.topics.vc.notation import parse_points
from pactui.topics.vc.theory.rectangles import four_strips_m
from pactui.topics.vc.theory.shattering import most_labellings, separators


def figures() -> dict[str, str | Table]:
    eps, delta = Fraction("0.1"), Fraction("0.05")
    rows = [
        [f"{count:,}" for count in (m, most_labellings("half-planes", m), sauer(m, 3), 2**m)]
        for m in (3, 4, 5, 10, 20)
    ]
    return {
        "square": str(len(separators("half-planes", parse_points("0,0 1,0 1,1 0,1")))),
        "growth": Table(("m", "growth", "Sauer's bound", "2^m"), rows),
        "strips": str(four_strips_m(eps, delta)),
        "vc": str(sufficient_m("vc", 4, eps, delta)),
    }
