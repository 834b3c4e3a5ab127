"""Sets of points that are worth trying to shatter: orderly ones first, then random ones."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from math import cos, pi, sin

from pactui.theory.families.family import Place, TypedFamily
from pactui.theory.sampling.stream import Dice

Points = tuple[Place, ...]
_Shape = list[list[int]]

_SCALES = (Fraction(1), Fraction(1, 10), Fraction(1, 100), Fraction(10), Fraction(1, 2))


def _shapes(m: int, width: int) -> Iterator[_Shape]:
    steps = range(1, m + 1)
    if width == 1:
        yield [[i] for i in steps]
        yield [[i - (m + 1) // 2] for i in steps]
        yield [[-i] for i in reversed(steps)]
        yield [[2**i] for i in steps]
        return
    axes = [[int(i == j) for j in range(width)] for i in range(width)]
    if m <= width + 1:
        yield [*axes, [0] * width][:m]
    if m <= 2 * width:
        yield [[sign * each for each in axis] for axis in axes for sign in (1, -1)][:m]
    for radius, turn in ((m, 0), (10 * m, 0.3)):
        angles = [2 * pi * i / m + turn for i in range(m)]
        waves = [[(sin if j % 2 else cos)((j // 2 + 1) * a) for j in range(width)] for a in angles]
        yield [[round(radius * each) for each in wave] for wave in waves]
    yield [[i ** (j + 1) for j in range(width)] for i in steps]
    yield [[i] + [0] * (width - 1) for i in steps]
    yield [[i] + [m + 1 - i] * (width - 1) for i in steps]
    yield [[i] * width for i in steps]


def _fitted(family: TypedFamily, points: Sequence[Sequence[Fraction | int]]) -> Points:
    """A coordinate under `for` is moved, as a whole, into its range."""
    columns = []
    for name, column in zip(family.coordinates, zip(*points, strict=True), strict=True):
        if span := family.ranges.get(name):
            whole = [round(each) for each in column]
            shift = max(span.start - min(whole), min(0, span.stop - 1 - max(whole)))
            column = tuple(min(each + shift, span.stop - 1) for each in whole)
        columns.append(map(Fraction, column))
    return tuple(zip(*columns, strict=True))


def orderly(family: TypedFamily, m: int) -> list[Points]:
    shapes = _shapes(m, len(family.coordinates))
    return list(dict.fromkeys(_fitted(family, shape) for shape in shapes))


def varied(family: TypedFamily, m: int, smaller: Points, dice: Dice) -> Iterator[Points]:
    """Without end: a smaller good set with points added, a shape moved, or random points."""
    width = len(family.coordinates)
    shapes = list(_shapes(m, width))

    def anywhere(scale: Fraction) -> Place:
        reach = dice.choice((m + 1, 4 * m + 4))
        return tuple(scale * dice.between(-reach, reach) for _ in range(width))

    for turn in count():
        scale = _SCALES[turn // 3 % len(_SCALES)]
        if turn % 3 == 0:
            points = [*smaller, *(anywhere(scale) for _ in range(m - len(smaller)))]
        elif turn % 3 == 1:
            centre = anywhere(scale) if dice.coin() else (Fraction(0),) * width
            shape = dice.choice(shapes)
            points = [tuple(scale * a + b for a, b in zip(p, centre, strict=True)) for p in shape]
        else:
            points = [anywhere(scale) for _ in range(m)]
        yield _fitted(family, points)


def nudged(family: TypedFamily, points: Points, dice: Dice) -> Points:
    """One point moved, by up to about the set's own width."""
    spread = max(max(each) - min(each) for each in zip(*points, strict=True))
    step = next((scale for scale in sorted(_SCALES, reverse=True) if spread >= 5 * scale), None)
    step = step or Fraction(1, 1000)
    reach, moved = 1 + int(spread / step) // dice.choice((1, 4)), dice.below(len(points))
    new = tuple(each + step * dice.between(-reach, reach) for each in points[moved])
    return _fitted(family, [*points[:moved], new, *points[moved + 1 :]])
