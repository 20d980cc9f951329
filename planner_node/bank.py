"""The steps to choose from, by index, and what the recipe's rules allow of them."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from kitchen_core.messages import Ranked
from kitchen_core.progress import Progress
from kitchen_core.recipe import key
from planner_node.query import Query

Mask = NDArray[np.bool_]


class Bank:
    """With a recipe there is an index for each step, so an action that is needed twice has two.

    Without one the actions are sorted, so the order in which they were given cannot change an answer.
    """

    def __init__(self, query: Query) -> None:
        self.recipe = recipe = query.recipe
        if recipe:
            self.actions = [recipe.steps_named(step.action)[0].action for step in recipe.steps]
        else:
            spelled = {key(action): action for action in reversed(query.actions)}
            self.actions = [spelled[name] for name in sorted(spelled)]
        self._indices = {key(action): index for index, action in enumerate(self.actions)}
        self._twins = len(self._indices) < len(self.actions)
        self.places = {step.id: index for index, step in enumerate(recipe.steps)} if recipe else {}
        """Each step id's index."""
        self.left_out, self._presumed = query.left_out, frozenset[str]()
        if recipe and query.last:  # `done` may start in mid-meal, so what it needed has happened.
            self._presumed = frozenset[str]().union(
                *(recipe.ancestors[recipe.steps[index].id] for index in self.trace(query.done))
            )

    def __len__(self) -> int:
        return len(self.actions)

    def trace(self, actions: Iterable[str]) -> list[int]:
        """The indices of a meal's actions. Those that are not in the bank are dropped."""
        if not (self.recipe and self._twins):
            return [index for index in map(self._indices.get, map(key, actions)) if index is not None]
        progress, trace = Progress(self.recipe), []
        for action in actions:
            if step := progress.step_for(action):
                trace.append(self.places[step.id])
                progress = progress.then(action)
        return trace

    def final(self, action: str) -> int | None:
        """The index of the last step with this action."""
        return self._indices.get(key(action))

    def is_once(self, index: int) -> bool:
        return bool(self.recipe and self.recipe.steps[index].once)

    def names(self, indices: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.actions[index] for index in indices)

    def allowed(self, history: Sequence[int]) -> Mask:
        """The steps that may come next. Done ones may be repeated, unless they are `once`."""
        if not (progress := self._progress(history)):
            return np.ones(len(self), dtype=bool)
        return np.array(
            [
                step.id not in progress.left_out
                and not (step.once and step.id in progress.done)
                and not progress.waits_for(step)
                and (not self._twins or progress.step_for(step.action) is step)
                for step in progress.recipe.steps
            ]
        )

    def owed(self, history: Sequence[int], before: int | None = None) -> Mask:
        """The required steps that are still to do: all of them, or those that the step `before` needs."""
        owed = np.zeros(len(self), dtype=bool)
        if progress := self._progress(history):
            recipe = progress.recipe
            needed = recipe.by_id if before is None else recipe.ancestors[recipe.steps[before].id]
            owed[[self.places[step.id] for step in progress.left if step.id in needed]] = True
        return owed

    def ranking(self, chances: NDArray[np.floating], allowed: Mask) -> tuple[Ranked, ...]:
        indices = np.flatnonzero(allowed)
        order = indices[np.argsort(-chances[indices], kind="stable")]
        return tuple(map(Ranked, self.names(order.tolist()), chances[order].tolist()))

    def _progress(self, history: Sequence[int]) -> Progress | None:
        if not self.recipe:
            return None
        return Progress(self.recipe, self._presumed.union(self.recipe.steps[i].id for i in history), self.left_out)
