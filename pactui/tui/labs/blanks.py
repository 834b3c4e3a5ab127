"""What a lab's blank fields stand for."""

from collections.abc import Mapping

from textual.widget import Widget

from pactui.tui.widgets.fields import SetupField


def explain_blanks(lab: Widget, meanings: Mapping[str, str]) -> None:
    """A field shows its key's meaning, dimmed, for as long as it is blank."""

    def mark() -> None:
        for field in lab.query(SetupField):
            field.placeholder = meanings.get(field.key, "")

    lab.call_after_refresh(mark)
