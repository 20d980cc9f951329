"""Scores a recipe's actions against one picture, with no training."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from kitchen_core.messages import Ranked, Recognition
from kitchen_core.models import Model, torch_device
from perception_node.frames import Picture
from perception_node.parameters import PerceptionParameters

_PROMPTS = ("a photo of a person's hands as they {}.", "{}.", "cooking in a kitchen: {}.")
_NOTHING = "an empty kitchen counter"


class Recognizer:
    def __init__(self, parameters: PerceptionParameters) -> None:
        folder = Model(parameters.model).folder()
        self._model = AutoModel.from_pretrained(folder, dtype=torch.bfloat16).to(torch_device(parameters.device))
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._text = lru_cache(maxsize=4096)(self._embed_text)

    @torch.inference_mode()
    def rank(self, picture: Picture, actions: Sequence[str]) -> Recognition:
        pixels = cv2.resize(picture, (224, 224), interpolation=cv2.INTER_AREA).astype(np.float32) / 127.5 - 1
        batch = torch.from_numpy(pixels).permute(2, 0, 1)[None].to(self._model.device, self._model.dtype)
        image = torch.nn.functional.normalize(self._model.get_image_features(batch).pooler_output.float())[0]
        texts = torch.stack([self._text(action) for action in (*actions, _NOTHING)])
        *chances, none = (texts @ image * self._model.logit_scale.float().exp()).softmax(0).tolist()
        ranking = sorted(map(Ranked, actions, chances), key=lambda item: -item.probability)
        return Recognition(ranking=tuple(ranking), none=none)

    def _embed_text(self, action: str) -> torch.Tensor:
        texts = [prompt.format(action.lower()) for prompt in _PROMPTS] if action != _NOTHING else [action]
        tokens = self._tokenizer(texts, padding="max_length", max_length=64, truncation=True, return_tensors="pt")
        features = self._model.get_text_features(tokens.input_ids.to(self._model.device)).pooler_output.float()
        return torch.nn.functional.normalize(torch.nn.functional.normalize(features).mean(0), dim=0)
