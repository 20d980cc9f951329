"""Finds the step that a sentence speaks of, in the cook's words rather than the recipe's."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from feedback_node.listening.examples import framing_words
from feedback_node.listening.words import VERB_FORMS, words_of
from feedback_node.wording import lexicon
from feedback_node.wording.lexicon import singular, words
from feedback_node.wording.phrase import phrase
from kitchen_core.recipe import Recipe, Step

_ALIKE = [
    words("chop cube cut dice halve mince shred slice snip"),
    words("add drizzle drop fill lay place pop pour put scatter season splash sprinkle tip top transfer"),
    words("beat blend blitz combine mix stir toss whip whisk"),
    words("bake boil cook fry heat melt microwave roast saute sauté simmer toast warm"),
    words("clean rinse scrub wash"),
    words("drain strain"),
    words("break crack"),
    words("butter spread"),
    words("discard get lift remove take"),
    words("ladle plate serve spoon"),
    words("flip turn"),
    words("light shut start switch turn"),
]
_SAME_THING = dict.fromkeys(lexicon.HOBS, "stove")
_SAME_THING |= {"saucepan": "pot", "skillet": "pan", "veg": "vegetable", "veggy": "vegetable", "spud": "potato"}
_SWITCHES = words("shut switch turn")
_NOT_VERBS = words("check continue finish give hold keep leave let make repeat start stop use wait")
_NOUN_FOLLOWS = words("the a an any some my of no much many")
_GRAMMAR = lexicon.PREPOSITIONS | lexicon.PARTICLES | lexicon.DETERMINERS | lexicon.CONJUNCTIONS | lexicon.MANNER
_ASIDES = words("ago ages dear love well oh please honestly good nice lovely morning step yet finally properly")
_PLACINGS = words("from in into on onto over to with")
_CLOSE = 0.3


@dataclass(frozen=True)
class _Meaning:
    things: frozenset[str]
    places: frozenset[str]
    """The things that only say where, as in "sugar in my tea"."""
    verbs: frozenset[str]
    switch: str
    """Either "on" or "off", if something is switched."""


@dataclass(frozen=True)
class Mention:
    """`steps` fit about equally well, the best first. With none, `unknown` says that something else was named."""

    steps: tuple[Step, ...] = ()
    exact: frozenset[str] = frozenset()
    """The ids of those that the words leave no doubt about."""
    named: bool = False
    """A thing was named, and not only "it"."""
    unknown: bool = False


@lru_cache(maxsize=8)
def mentions_in(recipe: Recipe) -> "Mentions":
    return Mentions(recipe)


class Mentions:
    def __init__(self, recipe: Recipe) -> None:
        self._steps = [
            (step, _written(phrase(step.action).command or step.action), _written(step.say).verbs, _weights(step))
            for step in recipe.steps
        ]
        counts = Counter(thing for *_, weights in self._steps for thing in weights)
        self._rarity = {thing: 1 + 1 / math.sqrt(count) for thing, count in counts.items()}
        self.things = frozenset(counts)
        """All that the recipe names."""
        self._names: dict[tuple[str, ...], dict[Step, None]] = defaultdict(dict)
        for step in recipe.steps:
            for name in (step.action, phrase(step.action).command, phrase(step.say).whole):
                self._names[tuple(stem for _, stem in _stems(words_of(name)))][step] = None

    def quoted(self, said: Sequence[str]) -> tuple[slice, Mention] | None:
        """Where the sentence has a step in the recipe's very words, in any tense, and names nothing else."""
        stems = _stems(said)
        for size in range(len(stems), 1, -1):
            for run in (stems[start : start + size] for start in range(len(stems) - size + 1)):
                if steps := self._names.get(tuple(stem for _, stem in run)):
                    span = slice(run[0][0], run[-1][0] + 1)
                    rest = _meaning([*said[: span.start], *said[span.stop :]])
                    mention = Mention(tuple(steps), frozenset(step.id for step in steps), named=True)
                    return None if rest.things or rest.switch else (span, mention)
        return None

    def find(self, said: Sequence[str]) -> Mention:
        heard = _meaning(said)
        known, other = heard.things & self.things, heard.things - self.things - lexicon.VESSELS
        if (other and not known - lexicon.VESSELS) or (not known and heard.things - heard.places):
            return Mention(unknown=True)
        scored, numbered = [], _numbered(said)
        for step, meant, said_verbs, weights in self._steps:
            verb = max(_agreement(heard.verbs, meant.verbs), 0.9 * _agreement(heard.verbs, said_verbs))
            shared, switched = known & weights.keys(), bool(heard.switch) and heard.switch == meant.switch
            if (heard.switch and meant.switch and not switched) or not (shared or (not known and (verb or switched))):
                continue
            score = sum(self._rarity[thing] * weights[thing] / (1 + (thing in heard.places)) for thing in shared)
            score -= sum(0.4 if thing in heard.places else 0.8 for thing in known - shared)
            score += verb + 1.6 * switched - 0.01 * len(weights) - 0.3 * bool(heard.verbs and not verb)
            score += 0.5 * bool(numbered and numbered & _numbered(words_of(step.action)))
            main = any(weights[thing] == 1 for thing in shared) or not any(w == 1 for w in weights.values())
            fits = switched if meant.switch else verb > 0 or not heard.verbs
            scored.append((score, step, fits and (main or verb == 1 or switched) and not (step.safety and other)))
        best = max((score for score, _, _ in scored), default=0.0)
        close = sorted((item for item in scored if item[0] > best - _CLOSE), key=lambda item: -item[0])
        steps, exact = tuple(step for _, step, _ in close), frozenset(step.id for _, step, sure in close if sure)
        return Mention(steps, exact, named=bool(known), unknown=not steps and bool(known))


def _weights(step: Step) -> dict[str, float]:
    """What the step is done to counts most, then the rest of its action, then the rest of its `say`."""
    layers = ((step.say, 0.4), (step.action, 0.6), (phrase(step.action).topic, 1.0))
    return {thing: weight for text, weight in layers for thing in _written(text).things}


def _stems(said: Sequence[str]) -> list[tuple[int, str]]:
    """Each word but the articles, with its place, and without its tense or number."""
    kept = ((place, word) for place, word in enumerate(said) if word not in ("the", "a", "an", "some", "my", "your"))
    return [(place, VERB_FORMS.get(word, (singular(word),))[0]) for place, word in kept]


def _numbered(said: Sequence[str]) -> set[tuple[str, str]]:
    """Names such as "bread 2"."""
    return {
        (word, "1" if after == "one" else after) for word, after in pairwise(said) if after.isdigit() or after == "one"
    }


def _written(text: str) -> _Meaning:
    return _meaning(words_of(text), first_verb=True)


def _agreement(heard: frozenset[str], meant: frozenset[str]) -> float:
    return 1.0 if heard & meant else 0.65 if any(group & heard and group & meant for group in _ALIKE) else 0.0


def _meaning(said: Sequence[str], *, first_verb: bool = False) -> _Meaning:
    """After a verb, a word that could be another is a thing: "melt butter". A step has only its `first_verb`."""
    things: set[str] = set()
    places: set[str] = set()
    verbs: set[str] = set()
    switch, placing = "", False
    for before, word, after in zip(["", *said], said, [*said[1:], ""], strict=False):
        verb, tense = VERB_FORMS.get(word, ("", ""))
        could_be_noun = tense in ("base", "ing") and word not in framing_words()
        is_noun = could_be_noun and (before in _NOUN_FOLLOWS or after == "is" or (bool(verbs) and before != "and"))
        placing = (word in _PLACINGS and (bool(things) or before in ("it", "them"))) or (placing and word != "and")
        if word in ("on", "off"):
            # "I took the pan off the heat" switches nothing.
            if VERB_FORMS.get(before, ("",))[0] in _SWITCHES or after not in _NOUN_FOLLOWS | lexicon.APPLIANCES:
                switch = word if verbs & _SWITCHES or before == "is" or things & lexicon.APPLIANCES else switch
        elif word == "in" and before in ("is", "are", "go", "gone", "went"):
            verbs.add("put")
        elif verb and not is_noun:
            if verb not in _NOT_VERBS and word != "got" and not (first_verb and verbs and before not in ("or", "and")):
                verbs.add(verb)
        elif word.isalpha() and (is_noun or not _is_filler(word)):
            (places if placing else things).add(_SAME_THING.get(singular(word), singular(word)))
    return _Meaning(
        frozenset(things | places), frozenset(places - things), frozenset(verbs), switch or "on" * ("light" in verbs)
    )


def _is_filler(word: str) -> bool:
    if word in lexicon.VESSELS:
        return False
    measure = singular(word) in lexicon.UNITS or singular(word) in lexicon.TIME_WORDS
    return measure or lexicon.is_adverb(word) or word in _GRAMMAR or word in _ASIDES or word in framing_words()
