"""What a recipe's rules say about the steps done so far."""

from dataclasses import dataclass, replace
from functools import cached_property

from kitchen_core.recipe import Recipe, Step


@dataclass(frozen=True)
class Progress:
    """`done` and `left_out` hold step ids. A step counts as done once it has started."""

    recipe: Recipe
    done: frozenset[str] = frozenset()
    left_out: frozenset[str] = frozenset()

    @cached_property
    def undone(self) -> tuple[Step, ...]:
        """The steps that could still be done, optional ones too."""
        return tuple(step for step in self.recipe.steps if step.id not in self.done and step.id not in self.left_out)

    @cached_property
    def left(self) -> tuple[Step, ...]:
        """The required steps that are still to do."""
        return tuple(step for step in self.undone if not step.optional)

    @cached_property
    def ready(self) -> tuple[Step, ...]:
        """The undone steps that wait for nothing."""
        return tuple(step for step in self.undone if not self.waits_for(step))

    @cached_property
    def skipped(self) -> tuple[Step, ...]:
        """The required steps that should have come before a step that is done."""
        before = frozenset().union(*(self.recipe.ancestors[name] for name in self.done))
        return tuple(step for step in self.left if step.id in before)

    def waits_for(self, step: Step) -> list[Step]:
        """The undone prerequisites. An optional or left-out one does not hold a step back, but its own do."""
        waits, seen, queue = [], set(step.after), list(step.after)
        while queue:
            earlier = self.recipe.by_id[queue.pop(0)]
            if earlier.id in self.done:
                continue
            if earlier.optional or earlier.id in self.left_out:
                queue += [name for name in earlier.after if name not in seen]
                seen.update(earlier.after)
            else:
                waits.append(earlier)
        return waits

    def step_for(self, action: str) -> Step | None:
        """The step that this action counts for now: a ready one, else an undone one, else a repeat of the last."""
        steps = self.recipe.steps_named(action)
        undone = [step for step in steps if step.id not in self.done]
        if undone:
            return min(undone, key=lambda step: (step.id in self.left_out, len(self.waits_for(step)), step.optional))
        return steps[-1] if steps else None

    def then(self, action: str) -> "Progress":
        """The progress after one more action."""
        step = self.step_for(action)
        return replace(self, done=self.done | {step.id}) if step else self
