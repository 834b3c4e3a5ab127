"""The user chooses the examples, and tries to force mistakes out of halving."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from pactui.course.catalogue import Topic
from pactui.errors import InputError
from pactui.learning.narrators.halving import hypotheses
from pactui.notation.rows import bits_value, print_bits, print_example
from pactui.report.blocks import Report
from pactui.theory.learners.halving import Vote
from pactui.theory.sampling.sample import Example
from pactui.topics.halving.lab.voters import ask_voters
from pactui.topics.halving.setup import Game, HalvingSetup
from pactui.topics.halving.theory import best_attack, forcing_move
from pactui.topics.halving.words import game_over_text, game_report
from pactui.ui.lab import Lab
from pactui.ui.widgets.columns import aligned
from pactui.ui.widgets.panel import Line, Lines, Panel, spread_out, window
from pactui.ui.widgets.version_space import version_space


def _position(setup: HalvingSetup) -> tuple[Game, bool]:
    game = Game.of(setup)
    return game, forcing_move(game.vote) is None


def _advice(vote: Vote) -> tuple[Example | None, bool]:
    """A good move, and whether it is known to be best."""
    attack = best_attack(vote)
    return (attack[0], True) if attack else (forcing_move(vote), False)


class Adversary(Lab[HalvingSetup]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter", "label(True)", "contradict", tooltip="label it against the vote"),
        Binding("left", "take_back(1)", "undo", tooltip="take back the last example"),
        Binding("down", "move(1)", "input", key_display="↑↓", tooltip="choose an input"),
        Binding("up", "move(-1)", show=False),
        Binding("a", "label(False)", "agree", tooltip="label it as the vote does"),
        Binding("h", "hint", "hint", tooltip="move to a good input"),
        Binding("l", "voters", "list", tooltip="type your own list of hypotheses"),
        Binding("home", "take_back(1024)", "restart", show=False, tooltip="start the game again"),
    ]
    HELP = (
        "You are the adversary. Choose any input, see how the version space votes, and then decide "
        "its label. The one rule is that some hypothesis must fit all of your labels. Each "
        "contradiction scores a mistake but costs you the majority, so look for close votes. "
        "Change the class in the settings, or type a list of your own."
    )
    SETTINGS = ("class", "n", "k")

    def __init__(self, topic: Topic, setup: HalvingSetup) -> None:
        self.game: Game | None = None
        self._over, self._cursor, self._advised = False, 0, ""
        self._shown = range(0)
        super().__init__(topic, setup)

    def prepare(self) -> None:
        self.setup.check_ready()

    def start(self) -> None:
        self.job.run(partial(_position, self.setup), self._arrive)

    def _arrive(self, position: tuple[Game, bool]) -> None:
        self.game, self._over = position
        vote, count = self.game.vote, 1 << self.game.learner.n
        rows = ((self._cursor + ahead) % count for ahead in range(count))
        disputed = (row for row in rows if vote.votes_for(self._input(row)) not in (0, vote.alive))
        self._cursor, self._advised = next(disputed, self._cursor % count), ""
        self.redraw()

    def change(self, keys: Mapping[str, object]) -> None:
        """Another class starts another game. The target plays no part, so it must not fix n."""
        keys = {"moves": None, **keys} if keys else keys
        try:
            super().change(keys)
        except InputError:
            super().change({"rows": None, "target": "true", "n": None, **keys})

    def compose(self) -> ComposeResult:
        yield Panel(self._score, id="score")
        with Horizontal():
            yield Panel(self._inputs, "Choose an input", clicked=self._click, id="inputs")
            yield Panel(self._voters, self._voters_title)
        yield self.story()

    def explanation(self) -> str:
        game = self.game
        if game is None or self._advised:
            return self._advised or "Gathering the hypotheses…"
        if self._over:
            return game_over_text(game.mistakes, game.learner.mistake_bound, game.most)
        if game.steps:
            return game.experiment.narrator.step(game.steps[-1])
        return (
            "You choose the examples. Pick an input with ↑ and ↓, then → labels it against the "
            "vote: a mistake. Only the minority survives, so how many can you force?"
        )

    def report(self) -> Report:
        game = Game.of(self.setup)
        return game_report(game.experiment.narrator, game.steps)

    def _score(self, width: int, height: int) -> Lines:
        if game := self.game:
            bound = game.learner.mistake_bound
            tally = Text.assemble(
                ("Mistakes forced ", "muted"),
                (f"{game.mistakes} ", "strong"),
                ("✗ " * game.mistakes, "bad"),
                ("· " * (bound - game.mistakes), "muted"),
            )
            best = "" if game.most is None else f" · best possible {game.most}"
            limit = f"bound ⌊log2 {len(game.learner.voters.members):,}⌋ = {bound}{best}"
            yield spread_out(tally, Text(limit, "muted"), width)

    def _input(self, row: int) -> int:
        """Rows are in the order of their bit strings."""
        assert self.game is not None
        return bits_value(f"{row:0{self.game.learner.n}b}")

    def _inputs(self, width: int, height: int) -> Lines:
        if self.game is None:
            return []
        vote, n = self.game.vote, self.game.learner.n
        played = {step.example.x: step for step in reversed(self.game.steps)}
        self._shown = window(1 << n, self._cursor, height - 1)
        rows: list[list[Line]] = []
        for row in self._shown:
            x = self._input(row)
            votes_for = vote.votes_for(x).bit_count()
            state = Text("" if 0 < votes_for < vote.count else "agreed", "muted")
            if x in played:
                state = Text("✗ forced", "bad") if played[x].mistake else Text("given", "muted")
            name = f"{'▶' if row == self._cursor else ' '} {print_bits(x, n)}"
            rows.append(
                [name, f"{vote.count - votes_for:,}", f"{votes_for:,}", f"{vote(x):d}", state]
            )
        lines = aligned(("  input", "say 0", "say 1", "h", ""), rows, range(1, 4))
        if self._cursor in self._shown:
            lines[1 + self._cursor - self._shown.start].style = "cursor"
        return lines

    def _voters_title(self) -> str:
        return "Version space" + (f": {hypotheses(self.game.vote.count)}" if self.game else "")

    def _voters(self, width: int, height: int) -> Lines:
        if self.game is None:
            return []
        vote, before = self.game.vote, self.game.steps[-1].before if self.game.steps else None
        removed = before.alive ^ vote.alive if isinstance(before, Vote) else 0
        return version_space(vote, removed, width, height, self.game.experiment.vocabulary)

    def action_move(self, by: int) -> None:
        if self.game is not None:
            self._cursor = (self._cursor + by) % (1 << self.game.learner.n)
            self.redraw()

    def _click(self, column: int, row: int) -> None:
        if 0 < row <= len(self._shown):
            if self._shown[row - 1] == self._cursor:
                self.action_label(True)
            else:
                self.action_move(self._shown[row - 1] - self._cursor)

    def action_label(self, contradict: bool) -> None:
        if self.game is None:
            return
        vote, x = self.game.vote, self._input(self._cursor)
        example = Example(x, vote(x) != contradict)
        if vote.agreeing(example).count in (0, vote.count):
            bits = print_bits(x, self.game.learner.n)
            why = "and some hypothesis must fit your labels" if contradict else "so that is no news"
            self.judge(False, f"Every hypothesis left says {vote(x):d} on {bits}, {why}.")
        else:
            self._play([*(step.example for step in self.game.steps), example])

    def action_take_back(self, count: int) -> None:
        if self.game is not None:
            self._play(step.example for step in self.game.steps[:-count])

    def _play(self, examples: Iterable[Example]) -> None:
        assert self.game is not None
        n = self.game.learner.n
        self.try_change({"moves": " ".join(print_example(example, n) for example in examples)})

    def action_voters(self) -> None:
        if self.game is not None:
            ask_voters(self, self.game.experiment.vocabulary)

    def action_hint(self) -> None:
        if (game := self.game) is None:
            return

        def point(advice: tuple[Example | None, bool]) -> None:
            move, best = advice
            if move is not None:
                bits = print_bits(move.x, game.learner.n)
                verb = "Agree with" if game.vote(move.x) == move.label else "Contradict"
                why = "no move forces more from here" if best else "it leaves the most hypotheses"
                self._cursor, self._advised = int(bits, 2), f"{verb} the vote on {bits}: {why}."
                self.verdict = None
                self.redraw()

        self.job.run(partial(_advice, game.vote), point)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "new_seed" and super().check_action(action, parameters)
