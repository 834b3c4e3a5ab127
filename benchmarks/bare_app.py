"""The baseline: a Textual app with one full-screen widget that every key updates."""

from textual.app import App
from textual.widgets import Static


class Bare(App):
    CSS = "Static { height: 100%; }"
    presses = 0

    def compose(self):
        yield Static("ready", markup=False)

    def on_key(self):
        self.presses += 1
        width, height = self.size
        line = f"example {self.presses} ".ljust(width, ".")
        self.query_one(Static).update("\n".join([line] * height))


if __name__ == "__main__":
    Bare().run()
