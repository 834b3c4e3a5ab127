"""Times one piece of work for each line of JSON, in whichever pactui is first on the path."""

import json
import sys
import time

import pactui


def trials(**keys) -> list[float]:
    return list(pactui.trials(**keys).errors)


def erm_steps(n: int, m: int) -> list[bool]:
    """Whether each noisy example changed the hypothesis."""
    from fractions import Fraction

    from pactui.theory.learners.erm import Erm

    try:
        from pactui.theory.boolean.concepts import Conjunction
        from pactui.theory.sampling.distributions import balanced
        from pactui.theory.sampling.sources import TargetSource
    except ModuleNotFoundError:  # where the release keeps them
        from pactui.theory.concepts import Conjunction
        from pactui.theory.distributions import balanced
        from pactui.theory.sources import TargetSource

    target = Conjunction(plain=0b10101, negated=0b01010)
    source = TargetSource(target, balanced(n, target), noise=Fraction(1, 10))
    return [step.changed for step in Erm(n).steps(source.sample(m))]


def listing(name: str, n: int, k: int) -> list[str]:
    """The size of a class, and a few of its members."""
    try:
        from pactui.theory.classes.table import CLASSES

        listed = CLASSES[name](n, k).members()
    except ModuleNotFoundError:
        from pactui.theory.class_members import members

        listed = members(name, n, k)
    return [str(len(listed)), *map(repr, listed[::10_000])]


WORK = {work.__name__: work for work in (trials, erm_steps, listing)}

if __name__ == "__main__":
    for line in sys.stdin:
        name, keys = json.loads(line)
        start = time.process_time()
        results = WORK[name](**keys)
        print(json.dumps([time.process_time() - start, results]), flush=True)
