"""Makes a whole recipe of loose steps: ids, order and safety steps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.recipe_file import MOST_STEPS
from kitchen_tools.learning.order.learner import learn_order
from kitchen_tools.learning.safety import safety_steps
from kitchen_tools.learning.wording import read_wording


def assemble(name: str, steps: Sequence[Step], meals: Sequence[tuple[str, Sequence[int]]]) -> Recipe:
    """`meals` are the orders that the steps were seen or written in, as `learn_order` takes them."""
    if len(steps) > (most := MOST_STEPS - 3):  # Leaves room for the safety steps.
        raise KitchenError(f"that makes {len(steps)} steps, and the limit is {most}; is it more than one dish?")
    steps = list(steps)
    after = learn_order([read_wording(step.action) for step in steps], meals)
    usual = list(after)
    for guard in safety_steps([steps[index] for index in usual]):
        heated = [list(after)[place] for place in guard.after]
        if guard.place is None:
            index = len(steps)
            steps.append(Step(action=guard.action, safety=True, added=True))
            usual.insert(usual.index(heated[-1]) + 1, index)
        else:
            index = list(after)[guard.place]
            steps[index] = replace(steps[index], safety=True, optional=False)
        after[index] = _latest({*after.get(index, ()), *heated}, after)
    ids = dict(zip(usual, _ids([steps[index].action for index in usual]), strict=True))
    linked = (replace(steps[index], id=ids[index], after=tuple(ids[i] for i in after[index])) for index in usual)
    return Recipe(name=name, steps=tuple(linked))


def _latest(steps: set[int], after: dict[int, list[int]]) -> list[int]:
    """Those of the steps that no other of them waits for, directly or not."""
    implied: set[int] = set()
    queue = list(steps)
    while queue:
        found = set(after[queue.pop()]) - implied
        implied |= found
        queue += found
    return sorted(steps - implied)


def _ids(actions: Sequence[str]) -> list[str]:
    """The action itself, or the action and a number where it is repeated."""
    times = Counter(map(key, actions))
    taken, ids = set(times), []
    for action in actions:
        numbered = (f"{action} {number}" for number in count(1))
        ids.append(action if times[key(action)] == 1 else next(name for name in numbered if key(name) not in taken))
        taken.add(key(ids[-1]))
    return ids
