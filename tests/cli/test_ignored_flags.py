"""A flag that plays no part earns one warning, and one that does earns none."""

import re
import shlex

import pytest

from pactui.cli.main import main

TABLE = "--table 'a,b,y\n0,1,1\n1,1,0\n'"


@pytest.mark.parametrize(
    ("line", "idle"),
    [
        ("open conjunctions --target x1 -k 3 --class parity", "-k --class"),
        ("open conjunctions --rows 01:1 --noise 0.1 --seed 3", "--seed --noise"),
        ("open conjunctions --target x1 --noise 0.1 --eps 0.2 -m 5", ""),
        ("open decision-lists --target x1 -k 3", ""),
        ("open halving --view learn --hypotheses x1 --target x1 -k 2", "-k"),
        ("open colouring --graph 1-2 --encoding cp1250 -k 2", "--encoding"),
        ("open vc --family 'x < a' -k 2 --points -1", "-k"),
        ("open vc --class parity -n 3 -k 2", "-k"),
        ("open vc --class k-cnf -n 3 -k 2", ""),
        ("open vc --points -1,2", ""),
        ("open trees --view count -k 3", ""),
        ("open trials --target x1 --at 3 -k 3", "--at -k"),
        ("open trials --rows 01:1 --noise 0.1 --seed 3", ""),
        ("open conjunctions --data builtin:picnic --encoding latin-1", "--encoding"),
        (
            "learn elimination --data builtin:picnic --sheet A --encoding cp1250",
            "--sheet --encoding",
        ),
        (f"check a {TABLE} --encoding cp1250", "--encoding"),
        (f"trials elimination {TABLE} --trials 2 --encoding cp1250", "--encoding"),
        (f"learn perceptron {TABLE} --encoding cp1250", "--encoding"),
        (f"learn elimination {TABLE} --test-sheet B", "--test-sheet"),
    ],
)
def test_idle_flags_are_named(line, idle, capsys, monkeypatch):
    monkeypatch.setattr("pactui.cli.commands.open.launch", lambda *setup, step: None)
    assert main(shlex.split(line)) == 0
    assert re.findall(r"warning: (\S+) is ignored", capsys.readouterr().err) == idle.split()


def test_an_encoding_is_for_the_test_file_too(tmp_path, capsys):
    (test := tmp_path / "test.csv").write_text("a,b,y\n0,1,1\n")
    line = f"learn elimination {TABLE} --encoding cp1250 --test"
    assert main([*shlex.split(line), str(test)]) == 0
    assert capsys.readouterr().err == ""
