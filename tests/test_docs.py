"""What the manual shows must work."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pactui
import pactui.cli.commands.quiz  # before a test stubs what it imports
from pactui.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
COMMANDS = [
    line
    for text in TEXTS.values()
    for block in re.findall(r"(?ms)^```\w*\n(.*?)^```", text)
    for line in block.replace("\\\n", " ").splitlines()
    if line.startswith("pactui ")
]


@pytest.mark.slow
@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_that_is_shown_runs(line, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    opened = []
    monkeypatch.setattr("pactui.cli.launch.require_terminal", lambda: None)
    monkeypatch.setattr("pactui.app.tutor.run", opened.append)
    assert main(shlex.split(line.split(" > ")[0], comments=True)[1:]) == 0
    assert opened or capsys.readouterr().out


def test_the_python_example_prints_what_it_says():
    results = doctest.testfile(str(ROOT / "docs/api.md"), False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_whole_api_is_documented():
    for name in pactui.__all__:
        assert getattr(pactui, name).__doc__ and f"`{name}" in TEXTS[ROOT / "docs/api.md"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\(([\w./-]+\.(?:md|svg))", TEXTS[page])
    assert [link for link in links if not (page.parent / link).is_file()] == []


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in TEXTS[PAGES[0]].splitlines() if "bin/pytest" in line)
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")
