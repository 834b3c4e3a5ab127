"""The RP lab: one search, many repeats, and the table of one-sided error."""

from pactui.topics.rp.lab.errors import ErrorTables
from pactui.topics.rp.lab.search import SearchRace
from pactui.topics.rp.lab.trials import ProbeRepeats

VIEWS = {
    "search": ("Search", SearchRace),
    "trials": ("Repeats", ProbeRepeats),
    "errors": ("Errors", ErrorTables),
}
