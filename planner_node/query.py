"""A question to the planner, and its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kitchen_core.cookbook import cookbook_name, find_recipe, recipe_files
from kitchen_core.errors import KitchenError
from kitchen_core.messages import Ranked
from kitchen_core.recipe import Recipe, key

LONGEST_PLAN = 200

Meals = tuple[tuple[str, ...], ...]
Report = Callable[[Sequence[str]], None]
"""Is told the best plan so far."""


class NoPlan(KitchenError):
    def __init__(self) -> None:
        super().__init__("the recipe's rules allow no plan as long as `horizon`")


def unheard(_: Sequence[str]) -> None:
    """The `Report` of a search that nobody watches."""


@dataclass(frozen=True, kw_only=True)
class Query:
    """Meals are oldest first. A `recipe` gives the bank and its rules; without one, `actions` is the bank."""

    goal: str
    actions: tuple[str, ...] = ()
    recipe: Recipe | None = None
    done: tuple[str, ...] = ()
    left_out: frozenset[str] = frozenset()
    examples: Meals = ()
    example_cooks: tuple[str, ...] = ()
    """Who cooked each example. Without them, each is a different cook's."""
    own: Meals = ()
    elsewhere: Meals = ()
    """The cook's meals of other dishes, in this dish's words."""
    horizon: int = 0
    """The plan's number of steps; 0 runs to the end of the meal."""
    last: str = ""

    @property
    def bank(self) -> tuple[str, ...]:
        return self.recipe.actions if self.recipe else self.actions

    def grounded(self) -> "Query":
        """With a bank, if any is to be had: its own, the goal's recipe, or the steps of its meals. Checks the rest."""
        query = self
        if not query.bank:
            if cookbook_name(self.goal) in recipe_files() or self.goal.lower().endswith((".yaml", ".yml")):
                recipe = find_recipe(self.goal)
                query = replace(self, goal=recipe.name, recipe=recipe)
            elif self.examples or self.own:
                steps = (step for meal in (*self.own, *self.examples, self.done) for step in meal)
                query = replace(self, actions=tuple(dict.fromkeys(steps)))
        if not 0 <= self.horizon <= LONGEST_PLAN:
            raise KitchenError(f"`horizon` must be from 1 to {LONGEST_PLAN}, not {self.horizon}")
        if self.last and query.bank and key(self.last) not in map(key, query.bank):
            raise KitchenError(f"`last` is {self.last!r}, which is not among the actions of {query.goal}")
        return query

    def unknown(self) -> list[str]:
        """The done actions that are not in the bank, if there is one."""
        known = set(map(key, self.bank))
        return [action for action in self.done if known and key(action) not in known]

    def pictured(self) -> tuple[str, ...]:
        """The actions that a picture of either end may show."""
        if not self.bank:
            raise KitchenError("to plan from pictures, give `actions` or a goal that has a recipe")
        return tuple(dict.fromkeys(self.bank))

    def between(self, start: Sequence[Ranked], goal: Sequence[Ranked]) -> "Query":
        """With its two ends taken from how two pictures were recognised. Either ranking may be empty."""
        done = (*self.done, *(item.action for item in start[:1]))
        return replace(self, done=done, last=goal[0].action if goal else self.last)


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`next` lists every eligible action. Its probabilities and `finished` add up to one."""

    next: tuple[Ranked, ...] = ()
    finished: float = 0.0
    plan: tuple[str, ...] = ()
