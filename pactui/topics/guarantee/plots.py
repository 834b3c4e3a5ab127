"""The figure of the survivor race."""

from pactui.notation.numbers import show_number
from pactui.report.plots import Curve, Curves, Mark, Plot, Scale
from pactui.topics.guarantee.theory import REPEATS, SurvivorRace

_POINTS = 200


def race_plots(race: SurvivorRace, position: int) -> list[Plot]:
    """What was measured is drawn as far as the race has been run."""

    def picture() -> Curves:
        draws = sorted({race.length * i // _POINTS for i in range(_POINTS + 1)} | {position})
        run = [m for m in draws if m <= position]
        seen = [(m, race.races_with_a_survivor(m) / REPEATS) for m in run]
        alive = [(m, race.step(m).alive / race.size) for m in run]
        curves = [
            Curve("exact", [(m, race.exact(m)) for m in draws]),
            Curve("the proof's bound", [(m, min(1.0, race.bound(m))) for m in draws]),
            Curve(f"measured in {REPEATS} races", seen),
            Curve("share of this field alive", alive),
        ]
        delta = Mark(float(race.delta), f"δ = {show_number(race.delta)}")
        up = Scale("chance of a survivor", 0, 1.04, marks=[delta])
        return Curves(Scale("draws m", 0, race.length, "whole"), up, curves)

    setting = f"N = {race.size:,} bad hypotheses · each has true error p = {show_number(race.p)}"
    return [Plot("race", "The chance that a bad hypothesis survives", setting, picture)]
