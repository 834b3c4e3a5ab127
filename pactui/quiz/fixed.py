"""Written multiple-choice questions, from a topic's questions.toml. Each is a skill."""

from collections.abc import Mapping
from typing import Any

from pactui.course.catalogue import content_folder, read_toml
from pactui.quiz.answers import Choice
from pactui.quiz.grading import Slip
from pactui.quiz.question import LabLink, Question, Skill
from pactui.theory.sampling.stream import Dice


def fixed_skills(topic: str) -> list[Skill]:
    path = content_folder() / topic / "questions.toml"
    tables = read_toml(path) if path.is_file() else {}
    return [_skill(topic, name, **table) for name, table in tables.items()]


def _skill(
    topic: str,
    name: str,
    *,
    title: str,
    prompt: str,
    right: str,
    wrong: Mapping[str, Mapping[str, Any]],
    hints: list[str],
    solution: str,
    lab: Mapping[str, object] | None = None,
    version: int = 1,
) -> Skill:
    """The keyword arguments are the file's keys, so a missing or misspelt one is refused."""
    slips = [_slip(slip, **option) for slip, option in wrong.items()]
    keys = dict(lab or {})
    link = None if lab is None else LabLink(str(keys.pop("topic", topic)), keys)

    def generate(dice: Dice) -> Question:
        answer = Choice(_unwrapped(right), slips, dice)
        return Question(_paragraphs(prompt), answer, hints, _paragraphs(solution), link)

    return Skill(topic, name, title, generate, version, fixed=True)


def _slip(name: str, *, text: str, why: str, trap: bool = False) -> Slip:
    return Slip(name, _unwrapped(text), _unwrapped(why), trap)


def _paragraphs(text: str) -> list[str]:
    return [_unwrapped(paragraph) for paragraph in text.strip().split("\n\n")]


def _unwrapped(text: str) -> str:
    return " ".join(text.split())
