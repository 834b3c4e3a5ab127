"""Spares the tests work that is the same for all of them."""

import gc

from textual.css import stylesheet


def parse_each_stylesheet_once():
    """Every app would parse the same sheets three times. Rules are only read, so all may share."""
    parse, parsed = stylesheet.Stylesheet._parse_rules, {}

    def remembered(self, css, read_from, **options):
        key = css, read_from, *options.items(), *self._variables.items()
        if key not in parsed:
            parsed[key] = parse(self, css, read_from, **options)
        return parsed[key]

    stylesheet.Stylesheet._parse_rules = remembered


def collect_garbage_less_often():
    """With its defaults, the collector takes a fifth of a screen test's time."""
    gc.collect()
    gc.freeze()  # the modules and the collected tests stay to the end anyway
    gc.set_threshold(100_000, 2, 2)
