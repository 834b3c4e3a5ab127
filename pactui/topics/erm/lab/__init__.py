"""ERM and overfitting, in four views."""

from pactui.topics.erm.lab.band import BandLab
from pactui.topics.erm.lab.nested import NestedLab
from pactui.topics.erm.lab.stuck import StuckLab
from pactui.workbench.bench import Workbench

VIEWS = {
    "stuck": ("Rows", StuckLab),
    "stream": ("Stream", Workbench),
    "band": ("Band", BandLab),
    "nested": ("Classes", NestedLab),
}
