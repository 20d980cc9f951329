"""The cases of each protocol. Meals come in a random order, so a run that stops early is a fair sample."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from kitchen_tools.evaluation.planner.corpus import Cooked, Corpus
from planner_node.query import Query

_NUMBERED_MEALS = 8


@dataclass(frozen=True)
class Case:
    query: Query
    truth: tuple[str, ...]
    """The steps that followed. Near a meal's end there may be fewer than the horizon."""
    meal: str
    seed: int
    rows: tuple[str, ...]
    """The rows of the results that it counts in."""
    given: tuple[str, ...] = ()
    """The start of the plan that was given, which the paper counts as a part of it."""


def planning_cases(
    corpus: Corpus, seed: int, *, horizons: Sequence[int], examples: int, both_ends: bool, strict: bool = False
) -> Iterator[Case]:
    """With a history: every point after at least one step. With both ends: every window of T steps.

    The strict row has the points with T steps left. The other has all points, and scores only the steps that remain.
    """
    for meal, draw in _shuffled(corpus, seed):
        pool = [other.steps for other in corpus.by_dish[meal.dish] if other.cook != meal.cook]
        query = replace(_about(corpus, meal, draw), examples=tuple(draw.sample(pool, min(examples, len(pool)))))
        for horizon in horizons:
            for at in range(1, len(meal.steps)):
                if both_ends and len(window := meal.steps[at - 1 : at - 1 + horizon]) == horizon:
                    ends = replace(query, done=window[:1], horizon=horizon - 1, last=window[-1])
                    yield Case(ends, window[1:], meal.id, seed, (f"both ends T={horizon}",), window[:1])
                elif not both_ends:
                    truth = meal.steps[at : at + horizon]
                    rows = [f"T={horizon}"] * (len(truth) == horizon)
                    rows += [f"T={horizon}, remaining steps"] * (horizon > 1 and not strict)
                    if rows:
                        yield Case(
                            replace(query, done=meal.steps[:at], horizon=horizon), truth, meal.id, seed, (*rows,)
                        )


def next_action_cases(corpus: Corpus, seed: int, *, latest: int = 0, own: bool = True) -> Iterator[Case]:
    """Every step of every meal, knowing the other cooks' meals of the dish and this cook's earlier ones.

    With `latest`, only that many of each cook's last meals are scored.
    """
    for meal, draw in _shuffled(corpus, seed):
        mine = [other for other in corpus.by_dish[meal.dish] if other.cook == meal.cook]
        number = mine.index(meal) if meal in mine else 0
        if latest and number < len(mine) - latest:
            continue
        others = [other for other in corpus.by_dish[meal.dish] if other.cook != meal.cook]
        Random(f"{seed} {meal.cook}").shuffle(others)
        query = replace(
            _about(corpus, meal, draw),
            examples=tuple(other.steps for other in others),
            example_cooks=tuple(other.cook for other in others),
            own=tuple(earlier.steps for earlier in mine[:number] if own),
            horizon=1,
        )
        rows = ("all meals", *[f"meal {number + 1}"] * (number < _NUMBERED_MEALS), *["meals 3 on"] * (number >= 2))
        for at, step in enumerate(meal.steps):
            yield Case(replace(query, done=meal.steps[:at]), (step,), meal.id, seed, rows[:1] if latest else rows)


def _shuffled(corpus: Corpus, seed: int) -> Iterator[tuple[Cooked, Random]]:
    for meal in Random(seed).sample(corpus.scored, len(corpus.scored)):
        yield meal, Random(f"{seed} {meal.id}")


def _about(corpus: Corpus, meal: Cooked, draw: Random) -> Query:
    """The bank is shuffled, since data sets list steps in their usual order."""
    bank = corpus.banks[meal.dish]
    return Query(goal=meal.dish, actions=tuple(draw.sample(bank, len(bank))))
