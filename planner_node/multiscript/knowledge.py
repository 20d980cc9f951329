"""The knowledge prompter: asks the language model for a dish's usual steps."""

import re
from collections.abc import Sequence

from planner_node.language.model import Check, LanguageModel, Prompt, never

_REQUEST = "You are an experienced cook. List the steps of each dish, one short action a line."
# The example stands in the answer, since a small model copies one that stands in the request.
_START = """Dish: lentil soup
1. Chop the onion and carrots.
2. Fry the onion in oil in a pot.
3. Add the lentils and stock.
4. Simmer until the lentils are soft.
5. Season with salt and cumin.
6. Ladle the soup into bowls.

Dish: {goal}
1."""
_TOKENS = 100
_NUMBERED = re.compile(r"^\s*\d+[.)]\s*(.+)", re.MULTILINE)


def usual_steps(model: LanguageModel, goals: Sequence[str], check: Check = never) -> list[list[str]]:
    """For each goal, the steps that the model expects. They are a guess, and may be wrong."""
    prompts = [Prompt(_REQUEST, _START.format(goal=dish_of(goal))) for goal in goals]
    written = model.complete(prompts, tokens=_TOKENS, stop=":", check=check)  # It would go on to another "Dish:".
    return [_steps(answers[0].text) for answers in written]


def dish_of(goal: str) -> str:
    """Both "How to make tea" and "Make tea" are about tea."""
    return re.sub(r"(?i)^(?:how to )?(?:(?:make|cook|prepare) )?", "", " ".join(goal.split())).lower() or goal


def _steps(answer: str) -> list[str]:
    listed = re.split(r"\n\n(?!\d)", answer if _NUMBERED.match(answer) else f"1. {answer}")[0]
    lines = [line.strip() for line in _NUMBERED.findall(listed)]
    if lines[1:] and not lines[-1].endswith("."):  # The token limit cut it short.
        lines.pop()
    return list(dict.fromkeys(filter(None, (line.strip(" .*") for line in lines))))
