"""VidAssist's two prompts. What changes during a search comes last, so that the rest stays cached."""

from collections.abc import Sequence

from planner_node.language.model import LanguageModel, Prompt, fitted
from planner_node.query import Query

_EXAMPLES = 10


def proposal(model: LanguageModel, query: Query, plan: Sequence[str]) -> Prompt:
    """Numbered lists of steps, of which the last is to be continued. The cook's own meals are the nearest examples."""
    examples, steps = (*query.examples, *query.own)[-_EXAMPLES:], (*query.done, *plan)

    def write(shown: int, recent: int) -> Prompt:
        lists = [_heading(query, meal[-1]) + _numbered(meal) for meal in examples[len(examples) - shown :] if meal]
        kept = steps[len(steps) - recent :]
        return Prompt(start="\n".join([*lists, f"{_heading(query, query.last)}{_numbered(kept)}{len(kept) + 1}."]))

    return fitted(model, write, len(examples), len(steps))


def evaluation(model: LanguageModel, query: Query, plan: Sequence[str]) -> Prompt:
    """Asks for a yes or no on the partial plan."""
    steps = (*query.done, *plan)

    def write(_: int, recent: int) -> Prompt:
        listed = _heading(query, query.last) + _numbered(steps[len(steps) - recent :])
        return Prompt(f"Someone is partway through a job.\n{listed}Is each step in its right place? Say Yes or No.")

    return fitted(model, write, 0, len(steps))


def _heading(query: Query, ending: str) -> str:
    return f"How to: {query.goal}\n" + (f"It ends with: {ending}\n" if query.last else "")


def _numbered(steps: Sequence[str]) -> str:
    return "".join(f"{number}. {step}\n" for number, step in enumerate(steps, start=1))
