"""Plans from the fusion's chances: a quick outline, and a beam search for the likeliest plan."""

from dataclasses import dataclass, replace

import numpy as np

from planner_node.fusion.features import DISH_STEPS
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.traces import Trace
from planner_node.language.model import Check, never
from planner_node.query import LONGEST_PLAN, Answer, NoPlan, Query, Report, unheard

_BEAM, _WIDE_BEAM, _FEW_STEPS = 6, 16, 12
_EARLY_END = 0.15
"""What a plan is worth if it is right as far as the meal goes, against one that is right to its last step."""


@dataclass(frozen=True, order=True)
class _Partial:
    """Better plans sort first: those with room for what the rules still ask, and then those worth more."""

    shortfall: int
    cost: float
    """The negative logarithm of its worth."""
    surprise: float
    steps: tuple[int, ...]
    ended: float = -np.inf
    """The logarithm of what it is worth for the meals that end within it."""


def respond(predictor: Predictor, query: Query, check: Check = never, report: Report = unheard) -> Answer:
    """The ranking and the plan."""
    bank, history = predictor.bank, predictor.bank.trace(query.done)
    answer = predictor.rank(history)
    if query.horizon == 1 and not query.last and answer.next:
        return replace(answer, plan=(answer.next[0].action,))
    return replace(
        answer, plan=bank.names(_search(predictor, history, query.horizon, bank.final(query.last), check, report))
    )


def outline(predictor: Predictor, history: Trace, first: int | None) -> list[int]:
    """A plan for which the network is not asked: `first`, then the rest as the cook last did them or as written."""
    bank, own, done = predictor.bank, predictor.evidence.own, set(history)
    recipe, plan = bank.recipe, [] if first is None or first in done else [first]
    if not recipe:
        return plan
    owed = bank.owed(history)
    if not plan and not owed.any():
        return []
    passed = {bank.places[name] for index in (*done, *plan) for name in recipe.ancestors[recipe.steps[index].id]}
    liked = [index for index in (own[-1] if own else ()) if owed[index] or index not in passed]
    wanted = [i for i in dict.fromkeys([*liked, *np.flatnonzero(owed).tolist()]) if i not in done and i not in plan]
    wanted = [index for index in wanted if recipe.steps[index].id not in bank.left_out]
    while wanted:
        waiting = {recipe.steps[index].id for index in wanted}
        ready = next(index for index in wanted if waiting.isdisjoint(recipe.ancestors[recipe.steps[index].id]))
        plan.append(ready)
        wanted.remove(ready)
    return plan


def _search(
    predictor: Predictor, history: Trace, horizon: int, last: int | None, check: Check, report: Report
) -> list[int]:
    """The likeliest plan of `horizon` steps that the beam finds, allowing that the meal may be over sooner.

    Short plans are always likelier than long ones. So with no horizon, a greedy plan first decides which steps there
    are, and the beam only orders them.
    """
    bank, quota = predictor.bank, np.full(len(predictor.bank), LONGEST_PLAN)
    greedy = [] if horizon else _greedy(predictor, history, last, check)
    if not horizon:
        report(bank.names(greedy))
        quota = np.bincount(np.array(greedy, dtype=np.intp), minlength=len(bank))
    width = _WIDE_BEAM if len(bank) <= _FEW_STEPS else _BEAM
    if horizon and last is not None:  # Only the last step shows which way led there.
        width *= 4
    beam = [_Partial(0, 0.0, 0.0, ())]
    for left in reversed(range(horizon or len(greedy))):
        check()
        histories = [[*history, *partial.steps] for partial in beam]
        grown = []
        for partial, so_far, chances in zip(beam, histories, predictor.chances(histories), strict=True):
            owed = bank.owed(so_far, last) if last is not None else np.zeros(len(bank), dtype=bool)
            shortfall = np.maximum(owed.sum() - owed - max(left - 1, 0), 0)
            surprise = partial.surprise - np.log(chances[:-1] + 1e-30)
            ended = partial.ended
            if horizon and last is None and partial.steps:
                ended = np.logaddexp(ended, np.log(_EARLY_END * chances[-1] + 1e-30) - partial.surprise)
            cost = -np.logaddexp(ended, -surprise)
            if last is not None and not left:
                options = np.array([last])
            else:
                used = np.bincount(np.array(partial.steps, dtype=np.intp), minlength=len(bank))
                if last is not None:
                    used[last] += LONGEST_PLAN if bank.is_once(last) else 1
                options = np.flatnonzero((chances[:-1] > 0) & (used < quota))
            for step in options[np.lexsort((surprise[options], shortfall[options]))][:width].tolist():
                grown.append(_Partial(shortfall[step], cost[step], surprise[step], (*partial.steps, step), ended))
        if not grown:
            if horizon:
                raise NoPlan
            return greedy
        beam = sorted(grown)[:width]
        if horizon:
            report(bank.names(beam[0].steps))
    return list(beam[0].steps)


def _greedy(predictor: Predictor, history: Trace, last: int | None, check: Check) -> list[int]:
    """The likeliest step each time, until the meal is more likely over and nothing is owed.

    No step is planned more often than in the cook's last meal, or than others mostly do it, so the plan cannot loop.
    If nothing is known of a dish but its steps, all of them are planned.
    """
    bank, evidence = predictor.bank, predictor.evidence
    known = [np.bincount(trace, minlength=len(bank)) for trace in evidence.own[-1:] or evidence.others[-64:]]
    room = np.maximum(np.median(known, axis=0) if known else 0, 1) - np.bincount(
        np.array(history, dtype=np.intp), minlength=len(bank)
    )
    may_stop = bool(known or bank.recipe) or last is not None or len(bank) > DISH_STEPS
    plan: list[int] = []
    if last is not None:
        room[last] = 1
    while len(plan) < LONGEST_PLAN:
        check()
        [chances] = predictor.chances([[*history, *plan]])
        owed = bank.owed([*history, *plan], last)
        open_steps = np.where((room >= 1) | owed, chances[:-1], 0)
        step = int(open_steps.argmax())
        if not open_steps[step] or step == last or (may_stop and chances[-1] > open_steps.sum() and not owed.any()):
            break
        plan.append(step)
        room[step] -= 1
    return plan if last is None else [*plan, last]
