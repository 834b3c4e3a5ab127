import pytest

from pactui.course.saved import load_setup
from pactui.errors import InputError
from pactui.learning.setup import LearningSetup
from pactui.setups.saved import setup_as_toml
from pactui.topics.colouring.setup import ColouringSetup


def saved(tmp_path, text):
    path = tmp_path / "setup.toml"
    path.write_text(text, encoding="utf-8")
    return str(path)


def test_awkward_text_and_exact_numbers_survive(tmp_path):
    setup = LearningSetup.read({"target": '¬x1 "\\ \x7f\n😀', "eps": "1/3", "seed": 2**63 - 1})
    assert load_setup(saved(tmp_path, setup_as_toml(setup)), LearningSetup) == setup


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("target = x1", "not a setup file"),
        ('kind = "learning"', "format = 1"),
        ('format = 2\nkind = "learning"', "newer pactui"),
        ('format = 1\nkind = "origami"', "kind 'origami'"),
        ('format = 1\nkind = "learning"\ntraget = "x1"', "Did you mean target"),
        ('format = 1\nkind = "learning"\neps = 2', "eps"),
        ('format = 1\nkind = "learning"\nn = {a = 1}', "n: must be one piece"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"setup.toml: .*{cause}"):
        load_setup(saved(tmp_path, text), LearningSetup)


def test_a_table_named_by_a_number_is_looked_for_beside_the_setup(tmp_path):
    path = saved(tmp_path, 'format = 1\nkind = "learning"\ndata = 2024')
    assert load_setup(path, LearningSetup).origin.data == str(tmp_path / "2024")


def test_a_blank_file_name_names_no_graph_file(tmp_path):
    path = saved(tmp_path, 'format = 1\nkind = "colouring"\nfile = " "')
    assert load_setup(path, ColouringSetup).file == ""
