"""Asks the language model, once for each dish, in what order its steps go and which are skipped or repeated."""

import contextlib
import hashlib
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np

from kitchen_core.models import model_cache
from planner_node.fusion.network import load_weights
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats
from planner_node.language.model import Check, LanguageModel, Prompt, never

if TYPE_CHECKING:
    from planner_node.language.local import LocalModel

PAIRED_STEPS = 8
"""The most steps for which every pair is read, since the cost grows with their square."""
_DEPTH = 0.625
"""The share of the model's layers after which its states say most about order."""


def read(model: LanguageModel, goal: str, bank: Sequence[str], check: Check = never) -> Reading:
    """The best reading that this model allows."""
    if not hasattr(model, "states"):
        return _asked(model, goal, bank, check)
    local: Any = model
    if local.name != str(load_weights()["language_model"]):
        return _scored(local, goal, bank, check)
    return probed(load_weights(), *states(local, goal, bank, check))


def remembered(name: str, goal: str, bank: Sequence[str], obtain: Callable[[], Reading]) -> Reading:
    """Keeps readings on disk, so that a dish that was read before needs no model. The files hold no words."""
    probe = load_weights()["usual_probe"].tobytes()
    with (
        contextlib.suppress(OSError, ValueError, EOFError, BadZipFile),
        np.load(_path(name, goal, bank, probe)) as kept,
    ):
        return Reading(**kept)
    reading = obtain()
    with contextlib.suppress(OSError):  # Without the cache, the next reading only takes longer.
        path = _path(name, goal, bank, probe)
        path.parent.mkdir(exist_ok=True)
        partial = path.with_stem(uuid4().hex)
        np.savez(partial, **{part: array for part, array in vars(reading).items() if array is not None})
        partial.replace(path)
    return reading


def states(model: "LocalModel", goal: str, bank: Sequence[str], check: Check = never) -> tuple[Floats, Floats | None]:
    """The model's states after reading each step and, for a short dish, each ordered pair less their mean."""
    steps, size = _sentences(bank), len(bank)
    layer = round(_DEPTH * model.network.config.get_text_config().num_hidden_layers)
    single = model.states(_opening(goal, "One of the steps is to"), steps, layer, check)
    if not 1 < size <= PAIRED_STEPS:
        return single, None
    distinct = ~np.eye(size, dtype=bool)
    texts = [f"{steps[first]} Next,{steps[second]}" for first, second in np.argwhere(distinct)]
    found = model.states(_opening(goal, "First,"), texts, layer, check)
    pairs = np.zeros((size, size, found.shape[1]), dtype=np.float32)
    pairs[distinct] = found - found.mean(0)
    return single, pairs


def probed(probes: dict[str, Floats], single: Floats, pairs: Floats | None) -> Reading:
    """Reads the states with linear probes. A small model knows more than its probabilities show."""
    odds = Reading.of_stages(single @ probes["stage_probe"]).odds
    usual, again = single @ probes["usual_probe"], (single - probes["mean_state"]) @ probes["again_probe"]
    traits = np.c_[usual - usual.mean(), again]
    if pairs is None:
        return Reading(odds, traits)
    ahead = pairs @ probes["order_probe"]
    return Reading(0.3 * odds + ahead - ahead.T, traits, both_ways(pairs) @ probes["link_probe"])


def both_ways(pairs: Floats) -> Floats:
    """Each pair's state beside that of the same two steps the other way round."""
    return np.concatenate([pairs, pairs.swapaxes(0, 1)], -1)


def _scored(model: "LocalModel", goal: str, bank: Sequence[str], check: Check) -> Reading:
    """For a model with no probes: how much likelier each step is as the last than as the first."""
    early, late = (model.score(_opening(goal, word), _sentences(bank), check) for word in ("First,", "Finally,"))
    return _standardised(np.subtract(late, early))


def _asked(model: LanguageModel, goal: str, bank: Sequence[str], check: Check) -> Reading:
    """A server only gives text, so it is asked for the order outright. A step that it omits is put in the middle."""
    listed = "\n".join(f"{number}. {action}" for number, action in enumerate(bank, start=1))
    request = (
        f"These steps of “{goal}” are jumbled:\n{listed}\nList their numbers in the usual order, and nothing else."
    )
    [[answer]] = model.complete([Prompt(request)], tokens=4 * len(bank) + 8, check=check)
    numbers = (int(number) - 1 for number in re.findall(r"\d{1,4}", answer.text))
    order = [index for index in dict.fromkeys(numbers) if 0 <= index < len(bank)]
    stages = np.zeros(len(bank))
    stages[order] = np.arange(len(order)) - (len(order) - 1) / 2
    return _standardised(stages)


def _standardised(stages: Floats) -> Reading:
    return Reading.of_stages(stages / (stages.std() + 1e-6))


def _opening(goal: str, words: str) -> Prompt:
    return Prompt(start=f"How to {goal}, step by step.\n{words}")


def _sentences(bank: Sequence[str]) -> list[str]:
    return [f" {action[0].lower()}{action[1:].rstrip('.')}." for action in bank]


def _path(name: str, goal: str, bank: Sequence[str], probe: bytes) -> Path:
    digest = hashlib.sha256(json.dumps([name, goal, list(bank)]).encode() + probe).hexdigest()
    return model_cache() / "readings" / f"{digest}.npz"
