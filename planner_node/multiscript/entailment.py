"""The entailment model, which judges whether knowledge is about the dish, and whether a step repeats another."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, fast_precision, torch_device
from planner_node.multiscript.knowledge import dish_of

_SURE = 0.9


class Entailment:
    def __init__(self, name: str, device: str = "auto") -> None:
        folder, where = Model(name).folder(), torch_device(device)
        disable_progress_bar()
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=fast_precision(where))
            labels = {label.lower(): index for label, index in self._model.config.label2id.items()}
            self._entails, self._contradicts = labels["entailment"], labels["contradiction"]
        except (OSError, ValueError, KeyError) as error:
            raise KitchenError(f"{name!r} is not an entailment model: {one_line(error)[:160]}") from None
        self._model.to(where)

    def confidence(self, goal: str, knowledge: Sequence[str]) -> float:
        """The chance of entailment against contradiction. Most pairs are "neutral", so that is left out."""
        if not knowledge:
            return 0.0
        [logits] = self._logits(". ".join(knowledge), [f"This text is about {dish_of(goal)}"])
        return float((logits[self._entails] - logits[self._contradicts]).sigmoid())

    def implies_any(self, step: str, others: Sequence[str]) -> bool:
        """To cut the avocados in half is to halve them."""
        return bool(others) and bool(self._logits(step, others).softmax(-1)[:, self._entails].max() > _SURE)

    @torch.inference_mode()
    def _logits(self, premise: str, hypotheses: Sequence[str]) -> torch.Tensor:
        pairs = [(f"{premise}.", f"{hypothesis}.") for hypothesis in hypotheses]
        tokens = self._tokenizer(pairs, truncation=True, max_length=256, padding=True, return_tensors="pt")
        return self._model(**tokens.to(self._model.device)).logits.float()
