"""Finds skills by topic, loading each topic's on first use, and questions by id."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from itertools import chain, zip_longest
from typing import Any

from pactui.course.catalogue import content_folder, find_topic, read_toml, topics
from pactui.errors import InputError
from pactui.notation.text import did_you_mean, shortened
from pactui.quiz.answers import Choice
from pactui.quiz.grading import Slip
from pactui.quiz.proof_questions import proof_skills
from pactui.quiz.question import Asked, Generate, LabLink, Question, Skill
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Dice

_ID = re.compile(r"([a-z0-9-]+)\.([a-z0-9-]+)\.v([0-9]{1,4})\.([0-9]{1,20})")


Groups = Sequence[Sequence[Skill]]


@cache
def _all_groups(topic: str) -> Groups:
    checkpoint()  # a topic takes a while to import
    modules = map(import_module, find_topic(topic).code.questions)
    members = (member for module in modules for member in vars(module).values())
    generated = [member for member in members if isinstance(member, Skill)]
    groups = generated, _fixed_skills(topic), proof_skills(find_topic(topic))
    for name, times in Counter(skill.name for skill in chain(*groups)).items():
        if times > 1:
            raise InputError(f"Two skills are called {topic}.{name}: rename a proof or question.")
    return groups


def standard_groups(topic: str) -> Groups:
    """The skills that worksheet.toml lists, at version 1, so that a seed keeps its worksheet."""
    path = content_folder() / "worksheet.toml"
    listed = read_toml(path).get(topic) if path.is_file() else None
    if listed is None:
        return _all_groups(topic)
    return [[find_skill(f"{topic}.{name}").at(1) for name in group] for group in listed]


def skills_of(
    topic: str, dice: Dice | None = None, groups: Callable[[str], Groups] = _all_groups
) -> list[Skill]:
    """The groups take turns, each as written or else shuffled."""
    return _in_turn(dice.shuffled(group) if dice else group for group in groups(topic))


def skills_for(
    names: Iterable[str] = (),
    dice: Dice | None = None,
    groups: Callable[[str], Groups] = _all_groups,
) -> list[Skill]:
    """The skills of the named topics, or with none named of all, taking the topics in turn."""
    chosen = [topic.id for topic in dict.fromkeys(map(find_topic, names)) or topics()]
    order = dice.shuffled(chosen) if dice else chosen
    skills = _in_turn(skills_of(each, dice, groups) for each in order)
    if not skills:
        raise InputError(f"There are no questions on {', '.join(chosen)}.")
    return skills


def _in_turn(groups: Iterable[Iterable[Skill]]) -> list[Skill]:
    return [skill for skill in chain.from_iterable(zip_longest(*groups)) if skill]


def find_skill(skill_id: str) -> Skill:
    topic, dot, name = skill_id.strip().lower().partition(".")
    if not dot:
        raise InputError(
            f"'{shortened(skill_id, 60)}' is not a skill id. "
            "One looks like bounds.solve-m, and 'pactui skills' lists them."
        )
    skills = {skill.name: skill for skill in skills_of(find_topic(topic).id)}
    if name not in skills:
        raise InputError(did_you_mean(name, list(skills))).about("skill")
    return skills[name]


def find_question(question_id: str) -> Asked:
    parts = _ID.fullmatch(question_id.strip().lower())
    if not parts:
        raise InputError(
            f"'{shortened(question_id, 60)}' is not a question id. "
            "One looks like bounds.solve-m.v1.4821."
        )
    topic, name, version, seed = parts.groups()
    return find_skill(f"{topic}.{name}").at(int(version)).ask(int(seed))


def _fixed_skills(topic: str) -> list[Skill]:
    """Written multiple-choice questions, from a topic's questions.toml. Each is a skill."""
    path = content_folder() / topic / "questions.toml"
    tables = read_toml(path) if path.is_file() else {}
    return [_fixed_skill(topic, name, **table) for name, table in tables.items()]


def _fixed_skill(
    topic: str, name: str, *, title: str, earlier: Sequence[Mapping[str, Any]] = (), **table: Any
) -> Skill:
    """Each of `earlier`, from version 1 on, holds the keys in which that version differed."""
    *old, generate = (_written(topic, **_overlaid(table, keys)) for keys in (*earlier, {}))
    return Skill(
        topic, name, title, generate, len(old) + 1, fixed=True, earlier=tuple(old), kind="concept"
    )


def _overlaid(table: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return dict(table) | {
        key: _overlaid(table.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }


def _written(
    topic: str,
    *,
    prompt: str,
    right: str,
    wrong: Mapping[str, Mapping[str, Any]],
    hints: list[str],
    solution: str,
    lab: Mapping[str, object] | None = None,
) -> Generate:
    """The keyword arguments are the file's keys, so a missing or misspelt one is refused."""
    slips = [_slip(slip, **option) for slip, option in wrong.items()]
    keys = dict(lab or {})
    link = None if lab is None else LabLink(str(keys.pop("topic", topic)), keys)

    def generate(dice: Dice) -> Question:
        answer = Choice(_unwrapped(right), slips, dice)
        return Question(_paragraphs(prompt), answer, hints, _paragraphs(solution), link)

    return generate


def _slip(name: str, *, text: str, why: str, trap: bool = False) -> Slip:
    return Slip(name, _unwrapped(text), _unwrapped(why), trap)


def _paragraphs(text: str) -> list[str]:
    return [_unwrapped(paragraph) for paragraph in text.strip().split("\n\n")]


def _unwrapped(text: str) -> str:
    return " ".join(text.split())
