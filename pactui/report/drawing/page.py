"""A whole figure: its title, its setting and its picture, as the bytes of a file."""

import io
import warnings

from matplotlib import style
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from pactui.notation.text import harmless
from pactui.report.drawing.charts import draw_bars, draw_curves, draw_histogram
from pactui.report.drawing.diagrams import draw_network, draw_point_sets, draw_tiles
from pactui.report.drawing.style import MUTED, SETTINGS, WIDTH, folded
from pactui.report.plots import Bars, Curves, Histogram, Network, Plot, PointSets, Tiles

_HEIGHT = 4.2  # inches below the heading, unless the picture asks for another size
_MARGIN, _TITLE_LINE, _SETTING_LINE = 0.14, 0.28, 0.19
_UNDATED: dict[str, dict[str, None]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def drawn(plot: Plot, format: str) -> bytes:
    output = io.BytesIO()
    with style.context(["default", SETTINGS]), warnings.catch_warnings():
        # A crowded picture is still worth having.
        warnings.filterwarnings("ignore", "constrained_layout not applied")
        title = harmless(f"{plot.title}. {plot.setting}")
        metadata = {"Title": title, **_UNDATED.get(format, {})}
        figure_of(plot).savefig(output, format=format, metadata=metadata)
    return output.getvalue()


def figure_of(plot: Plot) -> Figure:
    figure = Figure((WIDTH, _HEIGHT))
    match picture := plot.picture():
        case Curves():
            draw_curves(figure, picture)
        case Histogram():
            draw_histogram(figure, picture)
        case Bars():
            draw_bars(figure, picture)
        case Tiles():
            draw_tiles(figure, picture)
        case PointSets():
            draw_point_sets(figure, picture)
        case Network():
            draw_network(figure, picture)
    _add_heading(figure, plot)
    return figure


def _add_heading(figure: Figure, plot: Plot) -> None:
    """The page grows to hold it, so a long setting never squeezes the picture."""
    width, below = figure.get_size_inches()
    title, setting = (
        folded(plot.title, int(width * 7.5), 2),
        folded(plot.setting, int(width * 12), 3),
    )
    first = _MARGIN + _TITLE_LINE * len(title.splitlines())
    height = below + first + _SETTING_LINE * len(setting.splitlines())
    figure.set_size_inches(width, height)
    left = _MARGIN / width
    figure.text(left, 1 - _MARGIN / height, title, size=14, weight="bold", va="top")
    figure.text(left, 1 - first / height, setting, size=10.5, color=MUTED, va="top")
    room = (0, 0, 1, below / height)
    figure.set_layout_engine(ConstrainedLayoutEngine(rect=room, w_pad=0.1, h_pad=0.08))
