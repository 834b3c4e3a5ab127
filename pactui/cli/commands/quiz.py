from argparse import ArgumentParser, Namespace

from pactui.cli.commands.worksheet import add_topic_flag, flag_value
from pactui.cli.launch import launch, require_terminal
from pactui.cli.plain_quiz import practise, sit_exam
from pactui.course.catalogue import find_topic
from pactui.errors import InputError
from pactui.quiz.bank import find_question, skills_for
from pactui.quiz.exam import MOST_EXAM_QUESTIONS, Exam
from pactui.quiz.practice import Practice, review_skills
from pactui.quiz.problems import Parts
from pactui.quiz.question import Asked
from pactui.quiz.store import Store
from pactui.quiz.worksheet import MOST_QUESTIONS, question_data
from pactui.report.blocks import Facts, Report
from pactui.setups.setup import count, read_seed


def configure(parser: ArgumentParser) -> None:
    add_topic_flag(parser)
    parser.add_argument("--plain", action="store_true", help="ask line by line")
    parser.add_argument("--exam", metavar="N", help="a mock exam of N questions")
    parser.add_argument("--count", metavar="N", help="with --plain, stop after N questions")
    parser.add_argument("--seed", metavar="S", help="picks the questions' numbers")
    parser.add_argument("--question", metavar="ID", help="print it, or with --plain ask it")
    parser.add_argument("--answer", metavar="TEXT", help="grade this, and record nothing")


def run(args: Namespace) -> Report | None:
    asked = None if args.question is None else find_question(args.question)
    if args.answer is not None:
        if asked is None:
            raise InputError("--answer needs --question ID.")
        return _graded(asked, args.answer)
    if asked and not args.plain:
        return Report(f"{asked.skill.title} ({asked.id})", asked.prompt, question_data(asked))
    if args.format != "text":
        raise InputError("--format goes with --question. For many questions, see pactui worksheet.")
    if args.exam is not None and (asked or args.count is not None):
        raise InputError("--exam N picks its own N questions: leave out --question and --count.")
    if args.count is not None and not args.plain:
        raise InputError("--count goes with --plain.")
    return _sit(args, asked)


def _graded(asked: Asked, text: str) -> Report:
    grade = asked.answer.grade(text)
    understood = asked.answer.echo(text) if grade.near or grade.verdict != "invalid" else None
    data = {
        "verdict": grade.verdict,
        "understood": understood,
        "slip": grade.slip,
        "feedback": grade.feedback,
    }
    facts = [(name.capitalize(), value) for name, value in data.items() if value]
    if grade.near:
        facts.append(("Near miss", "It is not counted as wrong: try again, at no cost."))
    more: dict[str, object] = {"near_miss": grade.near}
    if isinstance(answer := asked.answer, Parts) and understood:
        more["marks"] = grade.earned(answer.marks)
        more["parts"] = [
            {"verdict": each.verdict, "slip": each.slip, "carried": carried}
            for each, carried in answer.marked(answer.read(text))
        ]
    return Report(asked.id, [Facts(facts)], data | more)


def _sit(args: Namespace, asked: Asked | None) -> Report | None:
    store = Store()
    seed = None if args.seed is None else flag_value("seed", args.seed, read_seed)
    session: Exam | Practice
    if args.exam is not None:
        length = flag_value("exam", args.exam, count(1, MOST_EXAM_QUESTIONS))
        session = Exam(args.topic, length, store, seed)
    else:
        skills = skills_for(args.topic) if args.topic else review_skills(store)
        session = Practice(skills, store, seed)
    if not args.plain:
        _launch(session, args.topic if args.exam is None and seed is None else [])
        return None
    if isinstance(session, Exam):
        return sit_exam(session)
    limit = 1 if asked else None
    if args.count is not None:
        limit = flag_value("count", args.count, count(1, MOST_QUESTIONS))
    practise(session, asked, limit)
    return None


def _launch(session: Exam | Practice, tabs: list[str]) -> None:
    """Practice on just one of `tabs` opens as that topic's Quiz tab."""
    require_terminal("The quiz needs a terminal. Add --plain to be asked line by line.")
    if len(tabs) == 1:
        launch(find_topic(tabs[0]), tab="quiz")
        return
    from pactui.app import tutor

    tutor.run(tutor.QuizTutor(session))
