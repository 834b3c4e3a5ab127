"""The survivor race in words, beside the lines of the proof."""

from fractions import Fraction
from math import exp

from pactui.notation.numbers import show_number
from pactui.report.blocks import Facts, Report, Table
from pactui.report.magnitudes import show_chance
from pactui.topics.guarantee.theory import REPEATS, SurvivorRace, Survivors

PROOF = (
    "h is bad if its true error > ε",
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
        show_chance(race.p),
        show_chance(1 - race.eps),
        show_number(exp(-float(race.eps) * m), 3),
        show_number(race.bound(m), 3),
        str(race.sufficient),
    )


def narration(race: SurvivorRace, step: Survivors) -> str:
    m = step.m
    if m == 0:
        return (
            f"Every hypothesis here is bad, with true error {show_chance(race.p)}. One that fits "
            "all the draws could be the learner's answer, so a run is safe only when none is left."
        )
    bound = show_number(race.bound(m), 3)
    reasons = (
        f"Each is wrong on a draw with probability above ε, so expect "
        f"{show_number(race.size * race.p, 3)} to go.",
        f"Draws are independent, so survival chances multiply: expect "
        f"{show_number(race.size * race.one_survives(m), 3)} left. The bound, {bound}, is "
        "still vacuous.",
        f"Adding the chances of all N (the union bound) gives {bound}: below 1, not yet δ.",
        f"The bound, {bound}, is at most δ: {race.sufficient} draws are sufficient. "
        f"For the exact chance to reach δ, {race.truly_needed} are necessary.",
    )
    return f"{_event(race, step)} {reasons[proof_line(race, m) - 1]}"


def _event(race: SurvivorRace, step: Survivors) -> str:
    if step.alive and step.m >= race.sufficient:
        return f"Unlucky: {step.alive:,} outlived the bound, which δ allows now and then."
    if step.alive:
        return f"Draw {step.m} kills {step.killed or 'none'}, leaving {step.alive:,}."
    return f"None is left: the last died at draw {race.last_death}."


def chances(race: SurvivorRace, m: int) -> str:
    return (
        f"P(a survivor): bound {show_number(race.bound(m), 3)} · exact "
        f"{show_number(race.exact(m), 3)} · seen in {race.races_with_a_survivor(m)} of "
        f"{REPEATS} races"
    )


def guess_question(race: SurvivorRace, step: Survivors, later: int) -> str:
    return (
        f"{step.alive:,} are alive, and a draw kills each with probability {show_chance(race.p)}. "
        f"How many do you expect to survive {later} more draws?"
    )


def judge_guess(
    race: SurvivorRace, step: Survivors, later: int, guess: Fraction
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
