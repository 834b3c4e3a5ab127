"""Takes the README's pictures from the real app: `python -m docs.take_pictures`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from tests.driving import tutor

PICTURES = {
    "elimination": ("conjunctions", None, (80, 24), ["y", *["right"] * 3]),
    "vc": ("vc", "discs", (120, 36), ["right"] * 4),
    "bounds": ("bounds", None, (120, 36), []),
    "trials": ("trials", None, (120, 36), []),
}


async def take(name, topic, preset, size, keys):
    async with tutor(topic, preset, size) as ui:
        await ui.press(*keys)
        await ui.pilot.pause()
        picture = ui.app.export_screenshot(title="pactui", simplify=True)
    # Without its web font the picture loads nothing from elsewhere.
    picture = re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    (Path(__file__).parent / "pictures" / f"{name}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PACTUI_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        for name, recipe in PICTURES.items():
            asyncio.run(take(name, *recipe))
