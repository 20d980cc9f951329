"""Weighs what the meals show against what the words imply, and keeps the likely rules."""

from collections.abc import Sequence

import numpy as np

from kitchen_tools.learning.order.graphs import Matrix, closed, direct
from kitchen_tools.learning.order.implied import Implied
from kitchen_tools.learning.order.network import log_odds, shipped
from kitchen_tools.learning.order.seen import Meals, Seen
from kitchen_tools.learning.wording import Wording

#: The networks know recipes of up to this many steps, so a longer one is learned in overlapping stretches.
STRETCH = 28
_OVERLAP = 8
#: An even chance is not enough for a rule, since each wrong one makes a needless cue.
_LIKELY = 0.7


def learn_order(steps: Sequence[Wording], meals: Meals) -> dict[int, list[int]]:
    """Each step's direct prerequisites, with the steps in their usual order."""
    usual, after = usual_order(steps, meals), dict[int, list[int]]()
    while len(after) < len(usual):
        followed = {earlier for rules in after.values() for earlier in rules}
        loose_ends = [step for step in after if step not in followed][-_OVERLAP:]
        stretch = [*loose_ends, *usual[len(after) :]][:STRETCH]
        rules = _likely_rules(Seen(stretch, meals), Implied([steps[index] for index in stretch]))
        for place in range(len(loose_ends), len(stretch) - _OVERLAP * (stretch[-1] != usual[-1])):
            after[stretch[place]] = [stretch[earlier] for earlier in np.flatnonzero(rules[:, place])]
    return after


def usual_order(steps: Sequence[Wording], meals: Meals) -> list[int]:
    """Takes, again and again, the step that the least outvotes. Where meals disagree, the words get a vote too."""
    votes = Seen(range(len(steps)), meals).before.astype(float)
    if (disputed := (votes > 0) & (votes.T > 0)).any():
        votes += 1.5 * disputed * Implied(steps).needed()
    outvoted = np.maximum(votes - votes.T, 0)
    against = outvoted.sum(axis=0)
    usual = []
    for _ in steps:
        usual.append(int(against.round(4).argmin()))
        against -= outvoted[usual[-1]]
        against[usual[-1]] = np.inf
    return usual


def clues(seen: Seen, implied: Implied) -> tuple[Matrix, Matrix, Matrix]:
    """What `log_odds` takes, for a batch of one recipe."""
    place = np.arange(len(seen.before))
    apart = place - place[:, None]
    steps = [*seen.step_clues(), *implied.step_clues(), place == place[-1], place / len(place), place >= 0]
    pairs = [*seen.pair_clues(), *implied.pair_clues(), apart == 0, apart == 1, 1 / np.maximum(apart, 1)]
    of_steps, of_pairs, upper = (np.array([some], np.float32) for some in (steps, pairs, [apart >= 0]))
    return of_steps, of_pairs, upper


def _likely_rules(seen: Seen, implied: Implied) -> Matrix:
    """A step that is likely to wait for some step gets the likeliest one, and so does one likely to be waited for."""
    found, certain = clues(seen, implied), implied.certain()
    odds = np.mean([log_odds(weights, *found)[0, 0] for weights in shipped()], axis=0)
    chances = np.maximum((1 + np.tanh(odds / 2)) / 2, certain) * seen.allowed() * (seen.before > certain.T)
    rules = chances > _LIKELY
    for axis in (0, 1):
        rules |= (chances == chances.max(axis, keepdims=True)) & (chances.sum(axis, keepdims=True) > _LIKELY)
    return direct(closed(rules.astype(np.float32)))
