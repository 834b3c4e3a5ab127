"""What the views share: they are all about one number."""

from collections.abc import Mapping

from pactui.topics.miller_rabin.setup import PrimeSetup
from pactui.topics.miller_rabin.theory import verdict_at_sight
from pactui.topics.miller_rabin.words import at_sight_sentence, short
from pactui.ui.lab import Lab


class NumberLab(Lab[PrimeSetup]):
    def change(self, keys: Mapping[str, object]) -> None:
        self.use(self.setup.overridden(keys))

    @property
    def settled(self) -> str:
        """Why n needs no base, or nothing if it does need one."""
        n = self.setup.number
        return at_sight_sentence(n, short) if verdict_at_sight(n) else ""
