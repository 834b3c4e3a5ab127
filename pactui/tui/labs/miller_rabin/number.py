"""What the views share: they are all about one number."""

from collections.abc import Mapping

from pactui.experiment.miller_rabin import PrimeSetup
from pactui.explain.miller_rabin.chains import short
from pactui.explain.miller_rabin.verdicts import at_sight_sentence
from pactui.theory.miller_rabin import verdict_at_sight
from pactui.tui.lab import Lab


class NumberLab(Lab[PrimeSetup]):
    def change(self, keys: Mapping[str, object]) -> None:
        self.use(self.setup.overridden(keys))

    @property
    def settled(self) -> str:
        """Why n needs no base, or nothing if it does need one."""
        n = self.setup.number
        return at_sight_sentence(n, short) if verdict_at_sight(n) else ""
