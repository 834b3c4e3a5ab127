"""Points of a grid, as in `2,3 (5, 7)`. A lone number is a point of the line."""

import re
from collections.abc import Sequence

from pactui.errors import InputError
from pactui.theory import limits
from pactui.topics.vc.theory.shattering import Point, Points

GRID = Point(20, 10)
"""The far corner of the board. The near one is 0,0."""

_WHOLE = "([0-9]{1,9})"
# "2, 3" could be one point or two, so without brackets a comma may not be followed by a gap.
_POINT = re.compile(rf"\(\s*{_WHOLE}\s*,\s*{_WHOLE}\s*\),?|{_WHOLE}(?:,{_WHOLE})?(?![0-9.,])")
_GAP = re.compile(r"[\s;]*")


def parse_points(text: str) -> Points:
    points, at = [], 0
    while (at := _after_gap(text, at)) < len(text):
        found = _POINT.match(text, at)
        if not found:
            raise InputError("Write points as pairs of whole numbers: 2,3 5,7.", text, at)
        point = Point(*(int(part) for part in found.groups() if part))
        if point.x > GRID.x or point.y > GRID.y:
            raise InputError(f"The board runs from 0,0 to {GRID.x},{GRID.y}.", text, at)
        points.append(point)
        at = found.end()
    limits.require(len(points), limits.SHATTER_POINTS, "points to shatter")
    return tuple(points)


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def print_points(points: Sequence[Point]) -> str:
    if any(point.y for point in points):
        return " ".join(f"{x},{y}" for x, y in points)
    return " ".join(str(point.x) for point in points)
