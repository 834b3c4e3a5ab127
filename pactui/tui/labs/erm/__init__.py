"""ERM and overfitting, in four views."""

from pactui.tui.labs.erm.band import BandLab
from pactui.tui.labs.erm.nested import NestedLab
from pactui.tui.labs.erm.stuck import StuckLab
from pactui.tui.workbench.bench import Workbench

VIEWS = {
    "stuck": ("Rows", StuckLab),
    "stream": ("Stream", Workbench),
    "band": ("Band", BandLab),
    "nested": ("Classes", NestedLab),
}
