"""A seeded mix of questions, and the same on paper with a worked key."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence

from pactui.course.catalogue import find_topic
from pactui.errors import InputError
from pactui.quiz.bank import skills_for, standard_groups
from pactui.quiz.ordering import Ordering
from pactui.quiz.question import SEEDS, Asked, Skill
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table
from pactui.report.formats import export
from pactui.theory.cancel import checkpoint
from pactui.theory.sampling.stream import Dice

MOST_QUESTIONS = 1_000
PARTS = ("both", "questions", "key")

_TRIES = 40  # at a new prompt, before a skill counts as used up
_UNWRAPPED = 10_000
_COLUMNS = ("id", "skill", "prompt", "answer", "solution")


def draw_questions(
    topics: Iterable[str], count: int, seed: int, kinds: Collection[str] = ()
) -> list[Asked]:
    """From every skill of the given kinds; with none given, from the standard worksheet's."""
    dice = Dice(seed)
    if not kinds:
        return draw_from(skills_for(topics, dice, standard_groups), count, dice)
    skills = [skill for skill in skills_for(topics, dice) if skill.kind in kinds]
    if not skills:
        raise InputError(f"These topics have no questions of the kind {' or '.join(kinds)}.")
    return draw_from(skills, count, dice)


def draw_from(skills: Sequence[Skill], count: int, dice: Dice) -> list[Asked]:
    """Takes the skills in turn, and repeats no prompt until every skill is used up."""
    turns: deque[Skill] = deque()
    seen: set[str] = set()
    drawn: list[Asked] = []
    while len(drawn) < count:
        if not turns:
            turns, seen = deque(skills), set()
        checkpoint()
        skill = turns.popleft()
        for _ in range(_TRIES):
            asked = skill.ask(dice.below(SEEDS))
            # The same options in another order do not make a new question.
            wording = repr((asked.stem, sorted(asked.answer.options)))
            if wording not in seen:
                seen.add(wording)
                drawn.append(asked)
                if not skill.fixed:
                    turns.append(skill)
                break
    return drawn


def as_text(blocks: Sequence[Block], width: int = _UNWRAPPED) -> str:
    return export(Report("", blocks), "text", width).rstrip("\n")


def worked_answer(asked: Asked) -> list[Block]:
    return [Paragraph(f"Answer: {asked.shown_answer}"), *asked.solution]


def question_data(asked: Asked) -> dict[str, str | int]:
    answer = asked.answer
    count = {"lines": len(answer.cards)} if isinstance(answer, Ordering) else {}
    count |= {"parts": answer.marks} if answer.marks > 1 else {}
    return {
        "id": asked.id,
        "skill": asked.skill.id,
        "kind": asked.skill.kind,
        "prompt": as_text(asked.prompt),
        "answer": asked.typed_answer,
        "solution": as_text(asked.solution),
        **count,
    }


def worksheet(
    drawn: Sequence[Asked], topics: Sequence[str], seed: int, part: str, flat: bool
) -> Report:
    """`flat` makes it one table with a question to a row, for a spreadsheet."""
    entries = list(map(question_data, drawn))
    hidden = {"questions": ("answer", "solution"), "key": ("prompt",)}.get(part, ())
    entries = [{key: each[key] for key in each if key not in hidden} for each in entries]
    blocks: list[Block] = []
    if flat:
        columns = [key for key in _COLUMNS if key not in hidden]
        blocks.append(
            Table(columns, [[str(each[key]) for key in columns] for each in entries], as_typed=True)
        )
    else:
        for number, asked in enumerate(drawn if part != "key" else (), 1):
            blocks += [Heading(f"Question {number}"), *asked.prompt, Paragraph(f"Id: {asked.id}")]
        if part == "both":
            blocks.append(Heading("Key", new_page=True))
        for number, asked in enumerate(drawn if part != "questions" else (), 1):
            blocks += [Heading(f"Solution {number}"), *worked_answer(asked)]
    subject = ", ".join(dict.fromkeys(find_topic(name).title for name in topics)) or "PAC learning"
    title = f"{'Key' if part == 'key' else 'Worksheet'}: {subject} (seed {seed})"
    return Report(title, blocks, {"seed": seed, "questions": entries})
