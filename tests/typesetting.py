"""Runs pdflatex, where there is one."""

import re
import shutil
import subprocess

import pytest

from tests import DEADLINE

needs_pdflatex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")


def compiled(document, folder):
    """The count of pages, after one run with no error, overflow or request for another."""
    (folder / "sheet.tex").write_text(document, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "sheet.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=DEADLINE)
    log = (folder / "sheet.log").read_text(encoding="latin-1")
    faults = re.findall(r"(?m)^!.*\n.*\n.*|Overfull.*|^.*Rerun.*|Missing character.*", log)
    assert not faults and done.returncode == 0, faults
    return int(re.search(r"\((\d+) pages?", log)[1])
