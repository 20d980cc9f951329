"""The generator: words each shot from the goal, its caption and the knowledge, and lets the picture decide."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

import numpy as np

from kitchen_core.sentences import Sentences
from kitchen_tools.learning.script.pantry import FOODS, GENERAL, HANDLINGS
from kitchen_tools.learning.shortening import short_action
from kitchen_tools.learning.wording import read_wording, stems
from perception_node.asides import SCENES
from perception_node.encoder.encoder import Encoder
from perception_node.vectors import Floats, log_softmax

#: Turns a similarity into log-odds, as the image-text model does itself. The next five are in log-odds.
_SCALE = 112.0
_NAMED_FOOD = 2.0
_LIKE_THE_GOAL = 6.0
_DROPPED_BELOW = 2.0
_SAME_STEP = 2.0
_TEMPERATURE = 2.5
#: Votes on the wording, where the picture has one. The known steps vote against saying the same again.
_CAPTION_VOTE = 0.3
_KNOWLEDGE_VOTE = 0.5
_DISH_VOTE = 0.4
_KNOWN_VOTE = -0.2
_READINGS = 12
_CHOICES = 4
_CLOSE_RIVAL = 0.3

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
_VAGUE = stems("vegetables food meal something")
_FOODS = list(FOODS)
_FITS = np.array([[shelf in shelves for shelf in FOODS.values()] for shelves in HANDLINGS.values()])
_HANDLINGS = list(HANDLINGS)


class Generator:
    """`sentences` gives the sentence model, which is not needed to tell whether a picture shows cooking."""

    def __init__(self, encoder: Encoder, sentences: Callable[[], Sentences]) -> None:
        self._encoder, self._sentences = encoder, sentences

    def shows_cooking(self, meaning: Floats) -> bool:
        """Whether a plain step describes the picture better than any scene without cooking does."""
        steps = list(_likeliest(self._chances(meaning), _CHOICES))
        return bool(self._similarity(steps, meaning).max() > self._similarity(_NOT_COOKING, meaning).max())

    def write(
        self, meaning: Floats, *, goal: str, caption: str, knowledge: Sequence[str], known: Sequence[str] = ()
    ) -> str:
        """The step that the picture shows. A `known` step that does the same wins a near tie.

        The caption and each step of the knowledge are candidates too. The one that picture, caption and knowledge
        agree on most is written, unless another is much more like the picture. So nothing is written only because the
        language model expects it.
        """
        embed = self._sentences().embed
        told, usual = ([short_action(text) for text in texts if text.strip()] for texts in ([caption], knowledge))
        named = _named(goal) + _named(caption) + _named(" ".join(knowledge)) / 2
        chances = self._chances(meaning, _NAMED_FOOD * named + _LIKE_THE_GOAL * embed(_FOODS) @ embed([goal])[0])
        readings = _likeliest(chances, _READINGS)

        agreed = np.average(embed(list(readings)), axis=0, weights=list(readings.values()))
        agreed += _CAPTION_VOTE * embed(told).sum(axis=0) + _DISH_VOTE * embed([". ".join([goal, *usual])])[0]
        if usual:
            agreed += _KNOWLEDGE_VOTE * _shares(self._similarity(usual, meaning)) @ embed(usual)
        if known:
            agreed += _KNOWN_VOTE * embed(known).mean(axis=0)

        whole = [text for text in told + usual if (wording := read_wording(text)).verb and wording.foods - _VAGUE]
        candidates = [*_composed(chances, named), *whole]
        finalists = [candidates[place] for place in np.argsort(-embed(candidates) @ agreed)[:_CHOICES]]
        finalists += list(readings)[:2]
        fits = self._similarity(finalists, meaning)
        step = finalists[int((fits >= fits.max() - _DROPPED_BELOW).argmax())]
        same = [step, *(old for old in known if _does_the_same(step, old))]
        return same[int((self._similarity(same, meaning) + _SAME_STEP * (np.arange(len(same)) > 0)).argmax())]

    def _chances(self, meaning: Floats, expected: Floats | float = 0.0) -> Floats:
        """That the picture shows each handling of each food. `expected` adds to each food's log-odds."""
        photos = [f"a photo of cooking with {food}." for food in _FOODS]
        foods = (self._similarity(_FOODS, meaning) + self._similarity(photos, meaning)) / 2 + expected
        handlings = self._similarity([handling.format("food") for handling in _HANDLINGS], meaning)
        return _shares(np.where(_FITS, handlings[:, None] + foods, -np.inf).ravel()).reshape(_FITS.shape)

    def _similarity(self, texts: Sequence[str], meaning: Floats) -> Floats:
        return self._encoder.embed_texts(texts) @ meaning * np.float32(_SCALE)


def _shares(log_odds: Floats) -> Floats:
    return np.exp(log_softmax(log_odds / _TEMPERATURE))


def _named(text: str) -> Floats:
    said = stems(text)
    return np.array([said >= stems(food) for food in _FOODS], np.float32)


def _likeliest(chances: Floats, count: int) -> dict[str, float]:
    """Plain steps of one food, each with its chance."""
    places = zip(*np.unravel_index(np.argsort(-chances, axis=None)[:count], chances.shape), strict=True)
    return {_HANDLINGS[handling].format(_FOODS[food]): chances[handling, food] for handling, food in places}


def _composed(chances: Floats, named: Floats) -> Iterator[str]:
    """The likeliest handlings, each with one or two likely foods. The second must be `named`, or a close rival."""
    for handling in np.argsort(-chances.sum(axis=1))[:_CHOICES]:
        row = chances[handling]
        likely = [food for food in np.argsort(-row)[:_CHOICES] if _FITS[handling, food]]
        seconds = {_FOODS[food] for food in likely if named[food] or row[food] > _CLOSE_RIVAL * row.max()}
        foods = [_FOODS[food] for food in likely]
        pairs = (f"{a} and {b}" for a, b in combinations(foods, 2) if b in seconds and not _alike(a, b))
        yield from map(_HANDLINGS[handling].format, (*foods, *pairs))


def _does_the_same(step: str, other: str) -> bool:
    a, b = read_wording(step), read_wording(other)
    return a.kind is b.kind and bool(a.foods & b.foods)


def _alike(one: str, other: str) -> bool:
    """Whether one food may be a mere synonym of the other."""
    kindred = FOODS[one] == FOODS[other] and GENERAL & {one, other}
    return bool(kindred or set(one.split()) & set(other.split()) or "vegetables" in (one, other))
