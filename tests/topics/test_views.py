"""What holds of every view of a lab."""

import json
from itertools import product

import pytest
from rich.text import Text

from pactui.report.formats import export
from pactui.ui.widgets.panel import Panel
from tests.driving import tutor


@pytest.mark.slow
@pytest.mark.parametrize("topic", ["normal-forms", "trees", "halving"])
async def test_every_view_steps_exports_and_survives_any_size(topic):
    async with tutor(topic) as user:
        first, seen = user.lab.setup.view, []
        while first not in seen[1:]:
            assert len(seen) < 10
            seen.append(user.lab.setup.view)
            await user.press("right", "end")
            report = user.lab.report()
            assert report.title in export(report, "text")
            assert json.loads(export(report, "json"))
            for panel in user.lab.query(Panel):
                for size in product((1, 2, 7, 30, 200), (1, 2, 3, 60)):
                    assert all(isinstance(line, str | Text) for line in panel._draw(*size))
            await user.press("v")
        assert len(seen) > 2


@pytest.mark.slow
@pytest.mark.parametrize("topic", ["rp", "miller-rabin"])
async def test_every_view_survives_any_size(topic):
    async with tutor(topic) as app:
        for _ in range(3):
            await app.press("right", "end")
            for size in ((4, 3), (20, 14), (200, 60), (80, 24)):
                await app.pilot.resize_terminal(*size)
                await app.press("left")
            assert export(app.lab.report(), "markdown").startswith("# ")
            await app.press("v")
