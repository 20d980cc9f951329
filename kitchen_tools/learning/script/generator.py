"""The generator: words each shot from the goal, its caption and the knowledge, and lets the picture decide."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.learning.script.pantry import FOODS, GENERAL, HANDLINGS
from kitchen_tools.learning.shortening import short_action
from kitchen_tools.learning.wording import read_wording, stem, words
from perception_node.asides import SCENES
from perception_node.encoder.encoder import Encoder
from perception_node.vectors import Floats

#: Turns a similarity into log-odds, as the image-text model does itself. The margins below are in log-odds.
_SCALE = 112.0
_EXPECTED_FOOD = 2.0
_CAPTIONED_FOOD = 2.0
_CAPTIONED_VERB = 1.0
_SECOND_FOOD = 3.0
_SAME_STEP = 2.0
_COMPOSED = 2

_NOT_COOKING = (
    *SCENES,
    "a photo of a person talking to the camera.",
    "a title card with text.",
    "a photo of a landscape or a garden.",
    "a photo of a street with buildings and cars.",
    "a photo of a desk in an office.",
    "a photo of people playing sport.",
    "a screenshot.",
    "an abstract pattern or noise.",
)
_VAGUE = frozenset(map(stem, ("vegetables", "food", "meal", "something")))
_FOODS = list(FOODS)
_FITS = np.array([[shelf in shelves for shelf in FOODS.values()] for shelves in HANDLINGS.values()])


class Generator:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    def shows_cooking(self, meaning: Floats) -> bool:
        """Whether a plain step describes the picture better than any scene without cooking does."""
        steps = self._similarity(self._composed(meaning, "", ()), meaning)
        return bool(steps.max() > self._similarity(_NOT_COOKING, meaning).max())

    def write(
        self, meaning: Floats, *, goal: str, caption: str, knowledge: Sequence[str], known: Sequence[str] = ()
    ) -> str:
        """The step that the picture shows. A `known` step with the same food wins a near tie.

        The caption and each step of the knowledge are candidates too, and are dropped unless they are the most like
        the picture. So nothing is written only because the language model expects it.
        """
        offered = (short_action(text) for text in (caption, *knowledge) if text.strip())
        whole = [text for text in offered if (wording := read_wording(text)).verb and wording.foods - _VAGUE]
        composed = self._composed(meaning, caption, [goal, *knowledge])
        candidates = [*known, *composed, *whole]
        scores = self._similarity(candidates, meaning)
        seen = read_wording(composed[0]).foods
        scores[: len(known)] += [_SAME_STEP * bool(read_wording(step).foods & seen) for step in known]
        return candidates[int(scores.argmax())]

    def _composed(self, meaning: Floats, caption: str, expected: Sequence[str]) -> list[str]:
        """The likeliest ways of handling food, each with the one or two likeliest foods that it makes sense for."""
        foods = self._similarity(_FOODS, meaning)
        usual, captioned = _named(" ".join(expected)), _named(caption)
        foods += _EXPECTED_FOOD * usual + _CAPTIONED_FOOD * captioned
        fitting = np.where(_FITS, foods, -np.inf)
        handlings = list(HANDLINGS)
        scores = self._similarity([handling.format("food") for handling in handlings], meaning) + fitting.max(axis=1)
        scores += _CAPTIONED_VERB * np.array([read_wording(h).kind is read_wording(caption).kind for h in handlings])
        likeliest = np.argsort(-scores)[:_COMPOSED]
        return [handlings[index].format(_foods(fitting[index], usual | captioned)) for index in likeliest]

    def _similarity(self, texts: Sequence[str], meaning: Floats) -> Floats:
        return self._encoder.embed_texts(texts) @ meaning * np.float32(_SCALE)


def _named(text: str) -> NDArray[np.bool_]:
    stems = set(map(stem, words(text)))
    return np.array([stems.issuperset(map(stem, food.split())) for food in _FOODS])


def _foods(scores: Floats, named: NDArray[np.bool_]) -> str:
    """The best food, and the second if it is nearly as likely, was `named`, and is no mere synonym of the first."""
    best, second = np.argsort(-scores)[:2]
    one, other = _FOODS[best], _FOODS[second]
    alike = set(one.split()) & set(other.split()) or (FOODS[one] == FOODS[other] and GENERAL & {one, other})
    likely = named[second] and scores[second] >= scores[best] - _SECOND_FOOD
    return f"{one} and {other}" if likely and not alike and "vegetables" not in (one, other) else one
