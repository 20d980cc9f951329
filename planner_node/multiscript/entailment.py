"""The entailment model, which judges whether prompted knowledge is about the dish."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, fast_precision, torch_device
from planner_node.multiscript.knowledge import dish_of


class Entailment:
    def __init__(self, name: str, device: str = "auto") -> None:
        folder, where = Model(name).folder(), torch_device(device)
        disable_progress_bar()
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=fast_precision(where))
            labels = {label.lower(): index for label, index in self._model.config.label2id.items()}
            self._labels = [labels["entailment"], labels["contradiction"]]
        except (OSError, ValueError, KeyError) as error:
            raise KitchenError(f"{name!r} is not an entailment model: {one_line(error)[:160]}") from None
        self._model.to(where)

    @torch.inference_mode()
    def confidence(self, goal: str, knowledge: Sequence[str]) -> float:
        """The chance of entailment against contradiction. Most pairs are "neutral", so that is left out."""
        if not knowledge:
            return 0.0
        premise, hypothesis = ". ".join(knowledge) + ".", f"This text is about {dish_of(goal)}."
        tokens = self._tokenizer(premise, hypothesis, truncation=True, max_length=256, return_tensors="pt")
        return float(self._model(**tokens.to(self._model.device)).logits[0, self._labels].float().softmax(0)[0])
