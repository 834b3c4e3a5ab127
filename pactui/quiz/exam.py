"""The mock exam: mixed questions with no feedback until the report."""

from collections.abc import Iterable, Iterator

from pactui.course.catalogue import find_topic
from pactui.quiz.grading import Grade
from pactui.quiz.practice import Sitting, fresh_seed
from pactui.quiz.progress import repeated_slips, slips_table
from pactui.quiz.store import Store
from pactui.quiz.worksheet import draw_questions, worked_answer
from pactui.report.blocks import Block, Heading, Paragraph, Report, Table

MOST_EXAM_QUESTIONS = 100


class Exam:
    def __init__(
        self, topics: Iterable[str], count: int, store: Store, seed: int | None = None
    ) -> None:
        drawn = draw_questions(topics, count, fresh_seed() if seed is None else seed)
        self.store = store
        self.sittings = [Sitting(asked, store) for asked in drawn]
        self.position = 0

    @property
    def current(self) -> Sitting | None:
        """None when the exam is over."""
        return self.sittings[self.position] if self.position < len(self.sittings) else None

    def submit(self, text: str) -> Grade | None:
        """Take an answer and move on. Only unreadable text gets a grade back, and stays."""
        grade = self.sittings[self.position].submit(text)
        if grade.verdict == "invalid":
            return grade
        self.skip()
        return None

    def skip(self) -> None:
        self.position += 1

    def report(self) -> Report:
        """Questions that were never reached count in the total, but mark no skill as weak."""
        right = sum(sitting.finished for sitting in self.sittings)
        seen = self.sittings[: self.position]
        made = {sitting.grade.slip for sitting in seen if sitting.grade}
        repeated = repeated_slips(each for each in self.store.attempts() if each.slip in made)
        blocks: list[Block] = []
        if unseen := len(self.sittings) - len(seen):
            blocks.append(Paragraph(f"Questions not reached: {unseen}."))
        weak = _weak_skills(seen)
        blocks += [Heading("Weak skills"), weak if weak.rows else Paragraph("None showed.")]
        blocks.append(Heading("Repeated slips"))
        if repeated:
            blocks += [Paragraph("Made here, counting earlier quizzes too."), slips_table(repeated)]
        else:
            blocks.append(Paragraph("None."))
        for number, sitting in enumerate(seen, 1):
            blocks += _marked(number, sitting)
        return Report(f"Mock exam: {right} of {len(self.sittings)} right", blocks)


def _weak_skills(sittings: list[Sitting]) -> Table:
    asked = [sitting.asked.skill for sitting in sittings]
    missed = [sitting.asked.skill for sitting in sittings if not sitting.finished]
    rows = [
        [find_topic(each.topic).title, each.title, f"{missed.count(each)} of {asked.count(each)}"]
        for each in sorted(dict.fromkeys(missed), key=missed.count, reverse=True)
    ]
    return Table(["topic", "skill", "missed"], rows)


def _marked(number: int, sitting: Sitting) -> Iterator[Block]:
    grade = sitting.grade
    yield Heading(f"Question {number}: {grade.verdict if grade else 'skipped'}")
    yield from sitting.asked.prompt[:-1]
    if grade:
        yield Paragraph(f"You gave: {sitting.given}\n{grade.feedback}")
    yield from worked_answer(sitting.asked)
    yield Paragraph(f"Id: {sitting.asked.id}")
