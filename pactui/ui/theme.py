"""The two themes, and the named styles that drawn text uses."""

from functools import cache

from rich.console import Console
from rich.theme import Theme as RichTheme
from textual.theme import Theme

_COLOURS = {
    # name: (dark, light)
    "background": ("#14161d", "#fbfaf7"),
    "surface": ("#1d212b", "#efede6"),
    "cursor": ("#333b52", "#d5def2"),
    "line": ("#4a5268", "#aeb2bd"),
    "text": ("#dde1ea", "#22252d"),
    "muted": ("#8f98ad", "#666c7a"),
    "accent": ("#82aaff", "#2456c4"),
    "good": ("#7fd88f", "#17702e"),
    "bad": ("#ff7b86", "#c0232f"),
    "warn": ("#f2c572", "#8f5a00"),
    "extra": ("#c89bf5", "#7c3cb8"),
}


def _colours(dark: bool) -> dict[str, str]:
    return {name: pair[not dark] for name, pair in _COLOURS.items()}


def _theme(name: str, dark: bool) -> Theme:
    colours = _colours(dark)
    return Theme(
        name=name,
        dark=dark,
        primary=colours["accent"],
        secondary=colours["extra"],
        accent=colours["warn"],
        success=colours["good"],
        warning=colours["warn"],
        error=colours["bad"],
        foreground=colours["text"],
        background=colours["background"],
        surface=colours["surface"],
        panel=colours["cursor"],
        variables={
            "border-blurred": colours["line"],
            "block-cursor-foreground": colours["background"],
            "block-cursor-background": colours["accent"],
            "block-cursor-blurred-background": colours["cursor"],
            "button-color-foreground": colours["background"],
            "link-color": colours["accent"],
            "scrollbar": colours["line"],
            "scrollbar-background": colours["background"],
        },
    )


THEMES = (_theme("dark", dark=True), _theme("light", dark=False))


@cache
def styled_console(dark: bool) -> Console:
    """Resolves the style names: good, bad, warn, accent, extra, muted, line, strong, key,
    gone (struck out), cursor (the current row) and chosen (the cell under the keys)."""
    colours = _colours(dark)
    styles = {
        name: colours[name] for name in ("good", "bad", "warn", "accent", "extra", "muted", "line")
    }
    styles |= {
        "strong": "bold",
        "key": f"bold {colours['warn']}",
        "gone": f"strike {colours['bad']}",
        "cursor": f"bold on {colours['cursor']}",
        "chosen": f"bold reverse {colours['accent']}",
    }
    return Console(theme=RichTheme(styles, inherit=False), width=10_000, color_system="truecolor")
