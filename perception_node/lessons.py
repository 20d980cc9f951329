"""What a kitchen is taught."""

from dataclasses import dataclass, field

from perception_node.encoder.embedding import Embedding


@dataclass(frozen=True)
class Example:
    """One picture's embedding. With no `action`, it is only known to show none of its lesson's actions."""

    embedding: Embedding
    action: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    """One run of `teach`, or one step that a cook confirmed or rejected. It is undone as a whole."""

    source: str
    actions: tuple[str, ...]
    examples: tuple[Example, ...]
    durations: dict[str, list[float]] = field(default_factory=dict)
    """The seconds that each action took, each time."""
    entry: str = ""
    """The id of the meal's entry that it comes from, if any. A later word on that entry replaces it."""
