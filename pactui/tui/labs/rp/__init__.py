"""The RP lab: one search, many repeats, and the table of one-sided error."""

from pactui.tui.labs.rp.errors import ErrorTables
from pactui.tui.labs.rp.search import SearchRace
from pactui.tui.labs.rp.trials import ProbeRepeats

VIEWS = {
    "search": ("Search", SearchRace),
    "trials": ("Repeats", ProbeRepeats),
    "errors": ("Errors", ErrorTables),
}
