"""Sizes past which work is refused at once."""

from decimal import Decimal

from pactui.errors import InputError

TARGET_VARIABLES = 64
TABLE_VARIABLES = 1_024
BOUND_VARIABLES = 10_000
TRUTH_TABLE_VARIABLES = 24
DIAGRAM_STEPS = 50_000  # each makes at most one node of a decision diagram
DIAGRAM_VOTERS = 200  # counting v votes takes some v²/4 steps, so more would seldom finish
TERMS = 5_000_000
VERSION_SPACE = 1_000_000
TREE_SEARCH = 10_000_000
DNF_TERMS = 100_000
SHATTER_POINTS = 12
EXAMPLES = 1_000_000
TRACE_EXAMPLES = 100_000
TRIALS = 1_000_000
FORMULA_CHARACTERS = 10_000
FORMULA_DEPTH = 100
FILE_BYTES = 50_000_000
TABLE_LINES = 2_100_000  # room for a blank line after every row
TABLE_COLUMNS = 4_096
TABLE_CELLS = 25_000_000
TABLE_VALUES = 1_200_000  # room for an id in every row
GRAPH_VERTICES = 500
GRAPH_LINES = 300_000  # room for every edge in both directions
PRIME_BITS = 4_096
LIARS = 10_000_000


def require(needed: int, limit: int, things: str) -> None:
    """Refuse work that needs more than `limit` of `things`, a plural noun."""
    if needed > limit:
        count = f"{needed:,}" if needed < 10**15 else f"about {Decimal(needed):.1e}"
        raise InputError(f"That needs {count} {things}; the limit is {limit:,}.")
