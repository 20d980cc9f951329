"""Recipes and their steps."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from graphlib import TopologicalSorter


@lru_cache(maxsize=16384)
def key(text: str) -> str:
    """What two spellings of one name share, whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


@dataclass(frozen=True, kw_only=True)
class Step:
    """One step. `msg/Step.msg` describes the fields."""

    action: str
    id: str = ""
    after: tuple[str, ...] = ()
    optional: bool = False
    once: bool = False
    safety: bool = False
    timer: float = 0.0
    duration: float = 0.0
    say: str = ""
    added: bool = False

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", self.action)


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """A dish. Step ids are unique, and each `after` spells an id exactly and closes no cycle."""

    name: str
    steps: tuple[Step, ...]

    @cached_property
    def by_id(self) -> dict[str, Step]:
        return {step.id: step for step in self.steps}

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """Each distinct action, in the written order."""
        return tuple(steps[0].action for steps in self._by_action.values())

    @cached_property
    def ancestors(self) -> dict[str, frozenset[str]]:
        """For each step's id, the ids of all the steps that come before it, directly or not."""
        found: dict[str, frozenset[str]] = {}
        for name in TopologicalSorter({step.id: step.after for step in self.steps}).static_order():
            after = self.by_id[name].after
            found[name] = frozenset(after).union(*(found[earlier] for earlier in after))
        return found

    @cached_property
    def _by_action(self) -> dict[str, list[Step]]:
        found: dict[str, list[Step]] = {}
        for step in self.steps:
            found.setdefault(key(step.action), []).append(step)
        return found

    def steps_named(self, name: str) -> list[Step]:
        """The steps with this action or, failing that, this id."""
        return self._by_action.get(key(name)) or [step for step in self.steps if key(step.id) == key(name)]
