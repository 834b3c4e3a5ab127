"""The numbers behind a picture, as one table."""

from collections.abc import Iterator
from math import floor, inf, isnan

from pactui.report.blocks import Table
from pactui.report.plots import (
    Bars,
    Curves,
    Histogram,
    Network,
    Picture,
    Point,
    PointSets,
    Scale,
    Tiles,
)

_LIMITS = ("95% low", "95% high")


def numbers_table(picture: Picture) -> Table:
    match picture:
        case Curves():
            return _curves(picture)
        case Histogram(x, counted, edges, heights, tail, names):
            bins = zip(edges, edges[1:], heights, strict=False)
            rows = [(*map(_number, b), names[far]) for b, far in zip(bins, tail, strict=True)]
            return Table((f"{x.label}, from", "up to", counted, "which are"), rows)
        case Bars(x, named, bars):
            lines = [(name, _number(value), *_limits(ends)) for name, value, ends in bars]
            return Table((named, x.label, *_LIMITS), lines, as_typed=True)
        case Tiles(across, down, tiles):
            cells = [
                (row, column, tile.meaning)
                for row, line in zip(down.names, tiles, strict=True)
                for column, tile in zip(across.names, line, strict=True)
                if tile
            ]
            return Table((down.label, across.label, "cell"), cells, as_typed=True)
        case PointSets(_, y, points, labellings):
            places = [", ".join(map(_number, point[: 2 if y.label else 1])) for point in points]
            labels = [
                (*(f"{label:d}" for label in each.labels), each.verdict or "possible")
                for each in labellings
            ]
            return Table((*(f"label of ({place})" for place in places), "which is"), labels)
        case Network():
            header = ("vertex", "kind", "joined to")
            return Table(header, list(_vertices(picture)), as_typed=True)


def _number(value: float) -> str:
    return "" if isnan(value) else f"{value:.15g}"


def _limits(interval: Point | None) -> list[str]:
    return list(map(_number, interval)) if interval else ["", ""]


def _on(scale: Scale, value: float) -> str:
    if scale.kind != "exponent" or isnan(value):
        return _number(value)
    if -inf < value < -300 or 300 < value < inf:
        return f"{10 ** (value % 1):.6g}e{floor(value):+d}"
    return f"{10**value:.10g}"


def _curves(picture: Curves) -> Table:
    """A column to each curve, unless one has two values in one place."""
    x, y, curves = picture.x, picture.y, picture.curves
    columns: list[tuple[str, dict[float, float]]] = []
    for curve in curves:
        columns.append((curve.label, dict(curve.points)))
        if len(columns[-1][1]) < len(curve.points):
            rows = [(each.label, _on(x, a), _on(y, b)) for each in curves for a, b in each.points]
            return Table(("curve", x.label, y.label), rows, as_typed=True)
        for name, ends in zip(_LIMITS, zip(*curve.intervals, strict=True), strict=False):
            at = (place for place, _ in curve.points)
            columns.append((f"{curve.label}, {name}", dict(zip(at, ends, strict=True))))
    places = sorted({place for _, values in columns for place in values})
    lines = [
        (
            _on(x, place),
            *(_on(y, column[place]) if place in column else "" for _, column in columns),
        )
        for place in places
    ]
    return Table((x.label, *(name for name, _ in columns)), lines, as_typed=True)


def _vertices(network: Network) -> Iterator[tuple[str, str, str]]:
    joined: list[list[str]] = [[] for _ in network.vertices]
    for start, end, label, _ in network.arcs:
        name = network.vertices[end].label
        joined[start].append(f"{label}: {name}" if label else name)
        if not network.is_tree:
            joined[end].append(network.vertices[start].label)
    for vertex, others in zip(network.vertices, joined, strict=True):
        yield vertex.label, vertex.group, "; ".join(others)
