"""A recipe as its author wrote it, whatever the file's format."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Written:
    """Each of `ingredients` is one line of the list. An instruction may hold several sentences."""

    title: str = ""
    ingredients: tuple[str, ...] = ()
    instructions: tuple[str, ...]
