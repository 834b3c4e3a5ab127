"""A setup's keys as command-line flags."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Collection, Iterable

from pactui.notation.vocabulary import Vocabulary
from pactui.setups.setup import Setup, switch

_PREFIX = "key:"


def add_setup_flags(parser: ArgumentParser, kind: type[Setup], skip: Collection[str] = ()) -> None:
    group = parser.add_argument_group("setup")
    defaults = kind()

    def add(name: str, help: str, alias: str = "", **options: object) -> None:
        flags = ([f"-{name}"] if len(name) == 1 else []) + [
            f"--{each}" for each in (name, alias) if each
        ]
        group.add_argument(*flags, dest=_PREFIX + name, help=help.replace("%", "%%"), **options)  # type: ignore[arg-type]

    for name, key in kind.keys().items():
        if name in skip:
            continue
        if key.read is switch:
            add(name, key.help, key.alias, action=BooleanOptionalAction)
            continue
        default = defaults.text(name)
        help = key.help.rstrip(".") + (f" (default {default})" if default else "")
        action = "append" if key.repeated else "store"
        add(name, help, key.alias, metavar=name.upper(), action=action)
        if name == "delta":
            add("confidence", "1 − δ, in place of --delta", metavar="P")
    group.add_argument("--setup", metavar="FILE", help="a saved setup; other flags override it")


def given_keys(args: Namespace) -> dict[str, object]:
    flags = ((name, value) for name, value in vars(args).items() if name.startswith(_PREFIX))
    return {name.removeprefix(_PREFIX): value for name, value in flags if value is not None}


def echo_notes(formula: str | None, vocabulary: Vocabulary, target: str | None = None) -> None:
    """Say how a doubtful sign was read, on standard error so that the output stays whole."""
    from pactui.notation.formulas import read_formula

    readings = (read_formula(text, vocabulary) for text in (formula, target) if text)
    for note in dict.fromkeys(note for reading in readings for note in reading.notes):
        print(f"pactui: note: {note}", file=sys.stderr)


def warn_ignored(names: Iterable[str], why: str) -> None:
    """A flag that plays no part is most likely a mistake, but the result stands without it."""
    for name in names:
        flag = f"-{name}" if len(name) == 1 else f"--{name}"
        print(f"pactui: warning: {flag} is ignored: {why}.", file=sys.stderr)
