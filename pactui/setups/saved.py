"""Setups as TOML files."""

import json
import re
import tomllib
from pathlib import Path

from pactui.errors import InputError, faults_about
from pactui.files.text import read_text
from pactui.setups.place import Place
from pactui.setups.setup import Setup, Spelling

FORMAT = 1
# tomllib takes quadratic time and memory over the parts of a dotted key.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){100}""")


def setup_as_toml(setup: Setup, step: int | None = None) -> str:
    keys: dict[str, Spelling] = {"format": FORMAT, "kind": setup.kind, **Place(setup, step).spelt()}
    # A JSON string is a TOML string, once DEL is escaped too.
    lines = (f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in keys.items())
    return "".join(lines).replace("\x7f", "\\u007f")


def read_saved(path: str) -> tuple[str, dict[str, object]]:
    """The kind and the keys of a saved setup."""
    text = read_text(path)
    with faults_about(Path(path).name):
        return parse_saved(text)


def parse_saved(text: str) -> tuple[str, dict[str, object]]:
    if _DEEP_KEY.search(text):
        raise InputError("This is not a setup file: its keys have no dots.")
    try:
        keys = tomllib.loads(text)
        repr(keys)  # fails on a hexadecimal number that is too long to be read as text
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not a setup file, which is TOML. {error}") from None
    version, kind = keys.pop("format", None), keys.pop("kind", None)
    if type(version) is int and version > FORMAT:
        raise InputError("A newer pactui saved this setup. Upgrade to open it.")
    if type(version) is not int or version < 1 or not isinstance(kind, str):
        raise InputError(f'A setup file needs the lines format = {FORMAT} and kind = "…".')
    return kind, keys
