"""The survivor race in words, beside the lines of the proof."""

from fractions import Fraction
from math import exp

from pactui.notation.numbers import show_number
from pactui.report.blocks import Facts, Report, Table
from pactui.report.magnitudes import show_chance
from pactui.report.wording import counted
from pactui.topics.guarantee.theory import REPEATS, RaceField, SurvivorRace

PROOF = (
    "h is bad: true error > ε",
    "h survives 1 draw: < 1−ε",
    "m draws: < (1−ε)^m ≤ e^(−εm)",
    "some h survives: ≤ N·e^(−εm)",
    "≤ δ once m ≥ ln(N/δ)/ε",
)


def proof_line(race: SurvivorRace, m: int) -> int:
    """The index of the line of PROOF that draw m shows."""
    if m >= race.sufficient:
        return 4
    if m < 2:
        return m
    return 3 if race.bound(m) < 1 else 2


def proof_values(race: SurvivorRace, m: int) -> tuple[str, ...]:
    """Each line of the proof, with this race's numbers."""
    return (
        f"p = {show_chance(race.p)}",
        f"= {show_chance(1 - race.eps)}",
        f"= {show_number(exp(-float(race.eps) * m), 3)}",
        f"= {show_number(race.bound(m), 3)}",
        f"m = {race.sufficient:,}",
    )


def narration(race: SurvivorRace, step: RaceField) -> str:
    m = step.m
    if m == 0:
        return (
            "On the left are N bad hypotheses. A draw, one random example, kills those that get "
            "it wrong. While any is left, the learner may pick it, and fail."
        )
    bound = show_number(race.bound(m), 3)
    reasons = (
        f"Each is wrong on it with chance p, so expect {show_number(race.size * race.p, 3)} to go.",
        f"Expect {show_number(race.size * race.one_survives(m), 3)} left. The proof puts the "
        f"chance of a survivor below {bound}, which says nothing yet: no chance is above 1.",
        f"Adding the chances of all N (the union bound) gives {bound}: below 1, not yet δ.",
        f"The proof puts the chance of a survivor below {bound}, which is within δ.",
    )
    return f"{_event(race, step)} {reasons[proof_line(race, m) - 1]}"


def _event(race: SurvivorRace, step: RaceField) -> str:
    if step.alive and step.m >= race.sufficient:
        return f"Unlucky: {step.alive:,} outlived the bound, which δ allows now and then."
    if step.alive:
        return f"Draw {step.m:,} kills {step.killed or 'none'}, leaving {step.alive:,}."
    return f"None is left: the last died at draw {race.last_death:,}."


def race_conclusion(race: SurvivorRace) -> str:
    enough = f"{counted(race.sufficient, 'draw is', 'draws are')} sufficient"
    proved = f"{enough} to leave no survivor, except with chance δ = {show_chance(race.delta)}."
    if race.last_death > race.sufficient:
        return f"{proved} This race was such an exception."
    return f"{proved} At this p, {counted(race.truly_needed, 'is', 'are')} necessary."


def chances(race: SurvivorRace, m: int) -> str:
    bound = race.bound(m)
    proved = f"Proved: ≤ {show_number(bound, 3)}." if bound < 1 else "No promise yet."
    return (
        f"Chance of a survivor ≈ {show_number(race.exact(m), 3)}, seen in "
        f"{race.races_with_a_survivor(m)} of {REPEATS} races. {proved}"
    )


def guess_question(race: SurvivorRace, step: RaceField, later: int) -> str:
    return (
        f"{step.alive:,} are alive, and a draw kills each with probability {show_chance(race.p)}. "
        f"How many do you expect to survive {counted(later, 'more draw')}?"
    )


def judge_guess(
    race: SurvivorRace, step: RaceField, later: int, guess: Fraction
) -> tuple[bool, str]:
    """Right within two standard deviations of the mean, and so is what really happens."""
    chance = race.one_survives(later)
    expected, actual = step.alive * chance, race.step(step.m + later).alive
    leeway = max(0.5, 2 * (expected * (1 - chance)) ** 0.5)
    return abs(guess - Fraction(expected)) <= leeway or guess == actual, (
        f"Expect {step.alive:,}·(1 − {show_chance(race.p)})^{later} = {show_number(expected, 3)}, "
        f"give or take {show_number(leeway, 2)}. In this race {actual:,} survive."
    )


def race_report(race: SurvivorRace) -> Report:
    """The draws that killed something, and the one at which the bound reaches δ."""
    steps = map(race.step, sorted({0, race.sufficient, *race.deaths.tolist()}))
    header = ("draw", "killed", "alive", "exact", "bound")
    rows = [(s.m, s.killed, s.alive, race.exact(s.m), race.bound(s.m)) for s in steps]
    accuracy = f"ε = {show_chance(race.eps)}, δ = {show_chance(race.delta)}"
    facts = [
        ("Bad hypotheses", f"{race.size:,}, each with true error {show_chance(race.p)}"),
        ("Sufficient m", f"{race.sufficient} for {accuracy}"),
        ("Necessary m here", str(race.truly_needed)),
        ("Last death", f"draw {race.last_death}, with seed {race.seed}"),
    ]
    table = Table(header, [[*map(str, row[:3]), *map(show_number, row[3:])] for row in rows])
    data = {
        "sufficient": race.sufficient,
        "necessary": race.truly_needed,
        "steps": [dict(zip(header, row, strict=True)) for row in rows],
    }
    return Report("The survivor race", [Facts(facts), table], data)
