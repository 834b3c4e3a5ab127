"""Grids, labelled points, trees and graphs."""

from math import ceil, sqrt

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from pactui.report.drawing.style import (
    BLUE,
    INK,
    MARKERS,
    MUTED,
    PALE,
    RED,
    WIDTH,
    add_key,
    folded,
    lettered,
)
from pactui.report.plots import Labelled, Network, Point, PointSets, Side, Tile, Tiles

_SHADES = LinearSegmentedColormap.from_list("shades", ["white", PALE, BLUE])
_SIGNS = {
    "": ("", INK),
    "●": ("o", BLUE),
    "○": ("o", RED),
    "×": ("x", RED),
    "+": ("+", INK),
    "−": ("_", RED),
    "·": (".", "#999999"),
    "◆": ("D", RED),
}
_FILLS = ("#7fb2e0", "#ffd9a0", "#5fb88a", "#f0b6d8", "#fff59d", "#b39ddb", "#ef8a62", "#b2ebf2")
_MOST_NAMES = 16
_NAMED_VERTICES = 80


def _signs(tile: Tile, places: list[Point], size: float) -> Line2D:
    marker, colour = _SIGNS[tile.sign]
    return Line2D(
        [x for x, _ in places],
        [y for _, y in places],
        linestyle="none",
        marker=marker,
        markersize=size / 2 if tile.sign == "·" else size,
        markeredgewidth=size / 7,
        color=colour,
        markerfacecolor="white" if tile.sign == "○" else colour,
    )


def _ticks(side: Side) -> tuple[range, list[str]]:
    stride = 1 if len(side.names) <= _MOST_NAMES else 5 * ceil(len(side.names) / 60)
    places = range(0, len(side.names), stride)
    return places, [lettered(side.names[place], 18) for place in places]


def draw_tiles(figure: Figure, picture: Tiles) -> None:
    across, down = len(picture.across.names), len(picture.down.names)
    cell = min(0.8, 6.4 / across, 5 / down)  # inches
    figure.set_size_inches(WIDTH, max(2.2, cell * down) + 1.5)
    axes = figure.add_subplot()
    shades = [[tile.shade if tile else np.nan for tile in row] for row in picture.rows]
    edges = np.arange(across + 1) - 0.5, np.arange(down + 1) - 0.5
    axes.pcolormesh(
        *edges, shades, cmap=_SHADES, vmin=0, vmax=1, ec="#b4bcc4", lw=min(0.8, 2 * cell)
    )
    entries: list[tuple[tuple[Artist, ...], str]] = []
    for tile in picture.key:
        places: list[Point] = [
            (x, y)
            for y, row in enumerate(picture.rows)
            for x, each in enumerate(row)
            if each == tile
        ]
        axes.add_line(_signs(tile, places, min(20, 36 * cell)))
        square = Patch(facecolor=_SHADES(float(tile.shade)), edgecolor="#aaaaaa")
        entries.append(((square, _signs(tile, [], 6)), tile.meaning))
    columns, names = _ticks(picture.across)
    crowded = max(map(len, names)) * 0.1 > cell * columns.step
    axes.set_xticks(columns, names, rotation=90 if crowded else 0)
    axes.set_yticks(*_ticks(picture.down))
    axes.set_xlabel(folded(picture.across.label, 60, 2))
    axes.set_ylabel(folded(picture.down.label, max(24, int(9 * cell * down)), 3))
    axes.set(aspect="equal", xlim=(-0.5, across - 0.5), ylim=(down - 0.5, -0.5))
    axes.tick_params(length=0, labelsize=11)
    axes.spines[:].set_visible(False)
    add_key(figure, entries)


def _dots(label: bool, places: list[Point], size: float) -> Line2D:
    return _signs(Tile("", "●" if label else "○"), places, size)


def _draw_labelled(axes: Axes, picture: PointSets, shown: Labelled, size: float) -> None:
    x, y = picture.x, picture.y
    axes.set(xlim=(x.low, x.high), ylim=(y.low, y.high))
    if np.any(shown.region):
        region = np.array(shown.region, float)
        extent = (*axes.get_xlim(), *axes.get_ylim())
        axes.contourf(region, [0.5, 1.5], colors=[PALE], extent=extent)
    for label in (True, False):
        these = [at for at, own in zip(picture.points, shown.labels, strict=True) if own == label]
        axes.add_line(_dots(label, these, size))
    bits = "".join(f"{label:d}" for label in shown.labels)
    weight, colour = ("bold", RED) if shown.verdict else ("normal", MUTED)
    axes.set_title(f"{bits} {shown.verdict}".strip(), size=size + 1, c=colour, weight=weight, pad=3)
    axes.spines[:].set(visible=True, color=colour, linewidth=2 if shown.verdict else 0.6)
    axes.tick_params(labelsize=size)
    axes.locator_params(nbins=3)
    if y.label:
        axes.set_box_aspect(1)
    else:
        axes.set_yticks([])


def draw_point_sets(figure: Figure, picture: PointSets) -> None:
    count = len(picture.labellings)
    across = min(count, 4 if count <= 16 else 8)
    down, width = ceil(count / across), WIDTH if across <= 4 else 1.5 * WIDTH
    tall = min(3.8, 0.95 * width / across) if picture.y.label else 0.8
    figure.set_size_inches(width, 1.1 + down * tall)
    grid = figure.subplots(down, across, sharex=True, sharey=True, squeeze=False).ravel()
    for axes, shown in zip(grid, picture.labellings, strict=False):
        _draw_labelled(axes, picture, shown, 9 if across <= 4 else 7)
    for axes in grid[count:]:
        axes.remove()
    for axes in grid[:count][-across:]:
        axes.set_xlabel(lettered(picture.x.label))
    for axes in grid[::across]:
        axes.set_ylabel(lettered(picture.y.label))
    entries: list[tuple[Artist, str]] = [
        (_dots(bit, [], 8), f"label {bit:d}") for bit in (True, False)
    ]
    if any(len(each.region) for each in picture.labellings):
        entries.append((Patch(color=PALE), "where a member with these labels says 1"))
    add_key(figure, entries)


def draw_network(figure: Figure, picture: Network) -> None:
    axes = figure.add_subplot()
    axes.set_axis_off()
    at = [vertex.at for vertex in picture.vertices]
    thin = min(1.3, 14 / sqrt(len(picture.arcs) + 1))
    for heavy, colour, width in ((False, "#777777", thin), (True, RED, 3.5)):
        lines = [(at[arc.start], at[arc.end]) for arc in picture.arcs if arc.heavy == heavy]
        axes.add_collection(LineCollection(lines, colors=colour, linewidths=width, zorder=1))
    entries = (_draw_tree if picture.is_tree else _draw_graph)(figure, axes, picture)
    if any(arc.heavy for arc in picture.arcs):
        entries.append((Line2D([], [], color=RED, linewidth=3.5), picture.heavy))
    add_key(figure, entries)


def _draw_tree(figure: Figure, axes: Axes, picture: Network) -> list[tuple[Artist, str]]:
    """Neighbouring leaves are 1 apart, and so are the levels, which go down from 0."""
    labels = [folded(vertex.label, 14, 3) for vertex in picture.vertices]
    longest = max(len(line) for label in labels for line in label.splitlines())
    right, depth = (max(abs(vertex.at[i]) for vertex in picture.vertices) for i in (0, 1))
    wanted = (right + 1) * max(0.7, 0.075 * longest)
    width = min(max(WIDTH, wanted), 3 * WIDTH)
    size = 13 * min(1, width / wanted)
    figure.set_size_inches(width, min(20, max(2, 0.95 * (depth + 1))))
    spare = max(0.7, (5 - right) / 2)
    axes.set(xlim=(-spare, right + spare), ylim=(-depth - 0.45, 0.45))
    fills = dict(zip(picture.groups, (PALE, "white"), strict=False))
    for label, (_, (x, y), group) in zip(labels, picture.vertices, strict=True):
        shape = "square,pad=0.4" if group else "round,pad=0.4"
        box = {"boxstyle": shape, "fc": fills.get(group, "#f2f2f2"), "ec": INK}
        axes.text(x, y, label, size=size, ha="center", va="center", bbox=box)
    for start, end, label, _ in picture.arcs:
        x, y = np.add(picture.vertices[start].at, picture.vertices[end].at) / 2
        gap = {"boxstyle": "round,pad=0.12", "fc": "white", "ec": "none"}
        axes.text(x, y, label, size=0.8 * size, c=MUTED, ha="center", va="center", bbox=gap)
    return []


def _draw_graph(figure: Figure, axes: Axes, picture: Network) -> list[tuple[Artist, str]]:
    """The vertices lie in the unit square."""
    figure.set_size_inches(WIDTH, 5.4)
    axes.set(xlim=(-0.12, 1.12), ylim=(-0.1, 1.1))
    count = len(picture.vertices)
    size = min(26, 120 / sqrt(count + 1))
    names = [lettered(vertex.label, 20) for vertex in picture.vertices]
    entries: list[tuple[Artist, str]] = []
    for place, group in enumerate([*picture.groups, ""]):
        marker = MARKERS[(place + place // len(MARKERS)) % len(MARKERS)] if group else "o"
        fill = _FILLS[place % len(_FILLS)] if group else "white"
        look = Line2D([], [], ls="none", marker=marker, mfc=fill, mec=INK, markersize=10)
        entries += [(look, group)] if group and len(picture.groups) <= _MOST_NAMES else []
        these = np.array([v.at for v in picture.vertices if v.group == group]).reshape(-1, 2)
        axes.plot(*these.T, ls="none", marker=marker, mfc=fill, mec=INK, markersize=size)
    inside = all(len(name) <= 2 for name in names)
    for name, vertex in zip(
        names if count <= _NAMED_VERTICES else [], picture.vertices, strict=False
    ):
        axes.annotate(
            name,
            vertex.at,
            (0, 0 if inside else -0.7 * size - 6),
            textcoords="offset points",
            size=max(6, 0.46 * size),
            ha="center",
            va="center",
            bbox=None if inside else {"pad": 1, "fc": "white", "ec": "none", "alpha": 0.85},
        )
    return entries
