"""The setup of the shattering game and of learning a rectangle."""

from dataclasses import dataclass
from fractions import Fraction

from pactui.errors import InputError
from pactui.setups.setup import Setup, chance, key, one_of, proper_chance, read_seed
from pactui.topics.vc.notation import parse_points, print_points
from pactui.topics.vc.theory.rectangles import TightestFit, four_strips_m
from pactui.topics.vc.theory.shattering import FAMILIES, Box, Points

VIEWS = ("shatter", "growth", "learn")
LEAST_EPS = Fraction(1, 200)
LEAST_DELTA = Fraction(1, 10**6)


def _read_points(text: str) -> str:
    return print_points(parse_points(text))


@dataclass(frozen=True)
class VcSetup(Setup):
    kind = "vc"

    view: str = key("shatter", one_of(*VIEWS), "shatter, growth or learn")
    family: str = key("half-planes", one_of(*FAMILIES), f"one of {', '.join(FAMILIES)}")
    points: str = key("5,2 15,3 9,8", _read_points, "up to 12 points, from 0,0 to 20,10")
    left: Fraction = key(Fraction(1, 5), chance, "the target rectangle's left side, from 0 to 1")
    right: Fraction = key(Fraction(17, 20), chance, "its right side")
    bottom: Fraction = key(Fraction(3, 20), chance, "its lower side")
    top: Fraction = key(Fraction(4, 5), chance, "its upper side")
    eps: Fraction = key(Fraction(1, 10), proper_chance, "the error allowed", label="ε")
    delta: Fraction = key(Fraction(1, 20), proper_chance, "the chance of failing", label="δ")
    seed: int = key(0, read_seed, "the seed of the examples")

    def check(self) -> None:
        if self.left >= self.right or self.bottom >= self.top:
            raise InputError("The rectangle needs left below right, and bottom below top.")
        if self.eps < LEAST_EPS:
            raise InputError("must be at least 0.005 to learn a rectangle.").about("eps")
        if self.delta < LEAST_DELTA:
            raise InputError("must be at least 1e-6 to learn a rectangle.").about("delta")

    @property
    def placed(self) -> Points:
        return parse_points(self.points)

    @property
    def target(self) -> Box:
        return Box(*map(float, (self.left, self.right, self.bottom, self.top)))

    def run(self) -> TightestFit:
        return TightestFit(self.target, four_strips_m(self.eps, self.delta), self.seed)
