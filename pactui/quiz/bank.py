"""Finds skills by topic, loading each topic's on first use, and questions by id."""

import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from itertools import chain, zip_longest

from pactui.course.catalogue import find_topic, topics
from pactui.errors import InputError
from pactui.notation.text import did_you_mean, shortened
from pactui.quiz.fixed import fixed_skills
from pactui.quiz.question import Asked, Skill
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Dice

_ID = re.compile(r"([a-z0-9-]+)\.([a-z0-9-]+)\.v([0-9]{1,4})\.([0-9]{1,20})")


@cache
def _generated_and_fixed(topic: str) -> tuple[list[Skill], list[Skill]]:
    checkpoint()  # a topic takes a while to import
    modules = map(import_module, find_topic(topic).code.questions)
    members = (member for module in modules for member in vars(module).values())
    return [member for member in members if isinstance(member, Skill)], fixed_skills(topic)


def skills_of(topic: str, dice: Dice | None = None) -> list[Skill]:
    """Generated and fixed skills alternate, each kind as written or else shuffled."""
    return _in_turn(dice.shuffled(kind) if dice else kind for kind in _generated_and_fixed(topic))


def skills_for(names: Iterable[str] = (), dice: Dice | None = None) -> list[Skill]:
    """The skills of the named topics, or with none named of all, taking the topics in turn."""
    chosen = [topic.id for topic in dict.fromkeys(map(find_topic, names)) or topics()]
    skills = _in_turn(skills_of(each, dice) for each in (dice.shuffled(chosen) if dice else chosen))
    if not skills:
        raise InputError(f"There are no questions on {', '.join(chosen)}.")
    return skills


def _in_turn(groups: Iterable[Iterable[Skill]]) -> list[Skill]:
    return [skill for skill in chain.from_iterable(zip_longest(*groups)) if skill]


def find_question(question_id: str) -> Asked:
    parts = _ID.fullmatch(question_id.strip().lower())
    if not parts:
        raise InputError(
            f"'{shortened(question_id, 60)}' is not a question id. "
            "One looks like bounds.solve-m.v1.4821."
        )
    topic, name, version, seed = parts.groups()
    skills = {skill.name: skill for skill in skills_of(find_topic(topic).id)}
    if name not in skills:
        raise InputError(did_you_mean(name, list(skills))).about("skill")
    skill = skills[name]
    if skill.version != int(version):
        raise InputError(
            f"That question is from version {int(version)} of {skill.id}, "
            f"and this release of pactui has version {skill.version}."
        )
    return skill.ask(int(seed))
