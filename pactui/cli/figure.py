"""--figure and --plot, for a command that has `PLOTS`: what each name draws."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from pactui.errors import InputError, faults_about

if TYPE_CHECKING:
    from pactui.report.illustrated import IllustratedReport


def add_figure_flags(parser: ArgumentParser, plots: Mapping[str, str]) -> None:
    group = parser.add_argument_group("figures")
    group.add_argument(
        "--figure",
        metavar="FILE",
        action="append",
        help="also draw the result, as .svg, .pdf or .png; .csv gives the numbers behind it",
    )
    choices = "; ".join(f"{name}: {meaning}" for name, meaning in plots.items())
    group.add_argument(
        "--plot", choices=plots, help=f"which figure (default: the first that applies). {choices}"
    )


def figure_writer(args: Namespace) -> Callable[["IllustratedReport"], None] | None:
    """Refuses a file at once, so that no long run is wasted."""
    if not args.figure and not args.plot:
        return None
    from pactui.files.writing import require_apart, write_bytes
    from pactui.report.plot_files import plot_bytes, plot_destination
    from pactui.report.wording import listed

    if not args.figure:
        raise InputError("--plot chooses what --figure draws: add --figure FILE.")
    with faults_about("figure"):
        paths = [plot_destination(name) for name in args.figure]
        require_apart(args.figure, vars(args).values())

    def write(report: "IllustratedReport") -> None:
        plots = {plot.name: plot for plot in report.plots()}
        if not plots:
            raise InputError("figure: this result has nothing to draw.")
        name = args.plot or next(iter(plots))
        if name not in plots:
            raise InputError(f"plot: this result has no '{name}'. It has {listed([*plots], 9)}.")
        for path in paths:
            write_bytes(path, plot_bytes(plots[name], path.suffix), overwrite=True)

    return write
