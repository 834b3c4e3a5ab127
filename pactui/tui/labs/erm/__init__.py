"""ERM and overfitting, in four views."""

from pactui.tui.labs.erm.band import BandLab
from pactui.tui.labs.erm.nested import NestedLab
from pactui.tui.labs.erm.stuck import StuckLab

LAB = {
    "stuck": ("Noisy rows", StuckLab),
    "band": ("The band", BandLab),
    "nested": ("Classes", NestedLab),
}
