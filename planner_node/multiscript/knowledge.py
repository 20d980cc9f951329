"""The knowledge prompter: asks the language model for a dish's usual steps."""

import re
from collections.abc import Sequence

from planner_node.language.local import LocalModel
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
_STOP = ":"  # The model would go on to another "Dish:".
_NUMBERED = re.compile(r"^\s*\d+[.)]\s*(.+)", re.MULTILINE)


def usual_steps(model: LanguageModel, goals: Sequence[str], check: Check = never) -> list[list[str]]:
    """For each goal, the steps that the model expects. They are a guess, and may be wrong."""
    prompts = [Prompt(_REQUEST, _START.format(goal=dish_of(goal))) for goal in goals]
    if isinstance(model, LocalModel):
        return [_steps(text.partition(_STOP)[0].strip()) for text in _write_lists(model, prompts, check)]
    return [_steps(answers[0].text) for answers in model.complete(prompts, tokens=_TOKENS, stop=_STOP, check=check)]


def dish_of(goal: str) -> str:
    """Both "How to make tea" and "Make tea" are about tea."""
    return re.sub(r"(?i)^(?:how to )?(?:(?:make|cook|prepare) )?", "", " ".join(goal.split())).lower() or goal


def _write_lists(model: LocalModel, prompts: Sequence[Prompt], check: Check) -> list[str]:
    """Greedy decoding that guesses the next line's number after each full stop, which saves a quarter of the passes."""
    starts = [model.encode(prompt) for prompt in prompts]
    written: list[list[int]] = [[] for _ in prompts]
    texts, running = [""] * len(prompts), list(range(len(prompts)))
    while running:
        guesses = [model.tokenizer.encode(_next_number(texts[one]), add_special_tokens=False) for one in running]
        sequences = [
            starts[one] + written[one] + guess[:length]
            for one, guess in zip(running, guesses, strict=True)
            for length in range(len(guess) + 1)
        ]
        likeliest = model.next_token(sequences, check).argmax(-1).split([len(guess) + 1 for guess in guesses])
        for one, guess, tokens in zip(running, guesses, likeliest, strict=True):
            for token, guessed in zip(tokens.tolist(), [*guess, None], strict=True):
                written[one].append(token)
                if token != guessed:
                    break
            texts[one] = model.tokenizer.decode(written[one][:_TOKENS], skip_special_tokens=True)
        unfinished = (one for one in running if _STOP not in texts[one] and written[one][-1] not in model.ends)
        running = [one for one in unfinished if len(written[one]) < min(_TOKENS, model.context - len(starts[one]))]
    return texts


def _next_number(text: str) -> str:
    return f"\n{len(text.splitlines()) + 1}." if re.search(r"\D\.\Z", text) else ""


def _steps(answer: str) -> list[str]:
    listed = re.split(r"\n\n(?!\d)", answer if _NUMBERED.match(answer) else f"1. {answer}")[0]
    lines = [line.strip() for line in _NUMBERED.findall(listed)]
    if lines[1:] and not lines[-1].endswith("."):  # The token limit cut it short.
        lines.pop()
    return list(dict.fromkeys(filter(None, (line.strip(" .*") for line in lines))))
