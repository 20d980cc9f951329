"""What the planning methods ask of any language model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

Check = Callable[[], None]
"""Called between pieces of slow work, which it stops by raising `Cancelled`."""


class Cancelled(Exception):
    """The answer is no longer wanted."""


def never() -> None:
    """The `Check` of work that always runs to its end."""


@dataclass(frozen=True)
class Prompt:
    """A request, and the first words of the answer. With no request, `start` is plain text to be continued."""

    request: str = ""
    start: str = ""


@dataclass(frozen=True)
class Completion:
    """`likelihood` is the mean log-probability of the text's tokens, or None if the model does not tell."""

    text: str
    likelihood: float | None


class LanguageModel(Protocol):
    def complete(
        self,
        prompts: Sequence[Prompt],
        *,
        tokens: int,
        samples: int = 1,
        temperature: float = 0.0,
        stop: str = "",
        check: Check = never,
    ) -> list[list[Completion]]:
        """For each prompt, `samples` answers. Each ends after `tokens` tokens, or before any character of `stop`."""

    def choose(self, prompt: Prompt, options: Sequence[str], check: Check = never) -> str:
        """The likeliest answer to a prompt that lists these options. A server may answer with other words."""

    def agreement(self, prompts: Sequence[Prompt], check: Check = never) -> list[float]:
        """For each yes-or-no question, the chance of yes against no."""

    def fits(self, prompt: Prompt) -> bool:
        """Whether the prompt leaves room in the model's context for a short answer."""


def fitted(model: LanguageModel, write: Callable[[int, int], Prompt], examples: int, history: int) -> Prompt:
    """The fullest prompt that fits. `write` is told how many examples, and how many of the latest steps, to keep.

    Examples go first. The history is cut only once none is left.
    """

    def keeping(count: int) -> Prompt:
        return write(max(count - history, 0), min(count, history))

    low, high = 0, examples + history
    if model.fits(whole := keeping(high)):
        return whole
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if model.fits(keeping(middle)) else (low, middle)
    return keeping(low)
