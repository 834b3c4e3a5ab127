"""A user's names stay text in what a lab exports, however much they look like mathematics."""

import pytest

from pactui.report.formats import export
from tests.driving import tutor

TARGET = '"a_b^2" & wet'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("topic", "keys"),
    [
        ("normal-forms", {"view": "convert"}),
        ("trees", {"view": "build"}),
        ("trees", {"view": "convert"}),
        ("trees", {"view": "learn"}),
        ("trees", {"view": "routes"}),
        ("halving", {"view": "learn", "hypotheses": [TARGET, "wet"]}),
        ("halving", {"view": "pac", "learner": "elimination"}),
    ],
)
async def test_a_name_is_not_typeset(topic, keys):
    async with tutor(topic, target=TARGET, **keys) as user:
        await user.press("end")
        for format in ("markdown", "latex"):
            text = export(user.lab.report(), format)
            assert r"a\_b" in text and "a_{b}" not in text
