"""The examples of each intent, and the stand-in words that make them fit every recipe."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import cast

from feedback_node.listening.request import Intent
from feedback_node.listening.words import VERB_FORMS, words_of
from feedback_node.wording import lexicon
from feedback_node.wording.lexicon import singular, words

_FOOD = "rice"
_STAND_INS = {"base": "add", "past": "added", "ing": "adding", "either": "put"}
_NOUN_FOLLOWS = words("the a an any some no my of more much many without")
_COOKED_IN = words("blender bowl dish jug mug pan plate platter pot saucepan skillet tray wok")
_EVERYDAY = words("break cool drop stuff")
_ABOUT_STEPS = ("did_i", "done", "not_done", "about_to", "leave_out", "more", "yes", "no", "okay")


@cache
def examples() -> list[tuple[Intent, list[str]]]:
    found, intent = [], "none"
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line.endswith(":"):
            intent = line[:-1]
        elif line and not line.startswith("#"):
            for example in line.split("|"):
                choices = [part.split("/") for part in re.split(r"[\[\]]", example)]
                found += [(cast(Intent, intent), words_of("".join(parts))) for parts in product(*choices)]
    return found


@cache
def _vocabulary(*intents: Intent) -> frozenset[str]:
    return frozenset(word for intent, said in examples() if intent in intents for word in said) - {_FOOD, "stove"}


def framing_words() -> frozenset[str]:
    """The words that go around a step's name when people talk about it."""
    return _vocabulary(*_ABOUT_STEPS)


def starting_words() -> frozenset[str]:
    """The words that go around a dish's name."""
    return frozenset(word for intent, said in examples() if intent == "start" and _FOOD in said for word in said)


def with_stand_in(said: Sequence[str], step: slice) -> list[str]:
    """The sentence with a whole step, however long, as "add the rice" in the same tense."""
    verb = next((VERB_FORMS[word] for word in said[step][:2] if word in VERB_FORMS), None)
    return [*said[: step.start], *([_STAND_INS[verb[1]]] if verb else []), "the", _FOOD, *said[step.stop :]]


def general(said: Sequence[str], foods: Collection[str]) -> str:
    """The sentence in the examples' terms: "I have chopped the red onions" becomes "I have added the rice"."""
    reserved = _reserved()
    plain: list[str] = []
    for before, word in zip(["", *said], said, strict=False):
        verb, tense = VERB_FORMS.get(word, ("", "base"))
        is_verb = verb in lexicon.COOKING_VERBS and word not in _EVERYDAY
        if word.isdigit():
            word = "5"
        elif is_verb and before not in _NOUN_FOLLOWS and not (word in foods and plain[-1:] in (["add"], ["added"])):
            word = _STAND_INS[tense]
        elif word in lexicon.APPLIANCES:
            word = "stove"
        elif word in _COOKED_IN:
            word = "pan"
        elif singular(word) in foods and (is_verb or word not in reserved):
            word = _FOOD
        plain.append(word)
    return " ".join(word for word, _ in groupby(plain))


@cache
def _reserved() -> frozenset[str]:
    """Words that carry an intent, even where a recipe uses them too."""
    return _vocabulary(*{intent for intent, _ in examples()} - {"none", "start"}) | words("make cook recipe")
