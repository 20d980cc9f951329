"""Turns what was heard into a request. Where it is unsure it says so, and the conversation asks."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from itertools import groupby, pairwise

from feedback_node.listening.examples import examples, general, starting_words, with_stand_in
from feedback_node.listening.lengths import length_in
from feedback_node.listening.mentions import Mention, mentions_in
from feedback_node.listening.request import Intent, Request
from feedback_node.listening.words import VERB_FORMS, words_of
from feedback_node.wording import lexicon
from feedback_node.wording.lexicon import singular, words
from kitchen_core.models import Model
from kitchen_core.progress import Progress
from kitchen_core.recipe import Step, key

_MOST_LETTERS = 200
_HEARD_ABOVE = 0.25
_SURE_ABOVE = 0.45
_SURE_BY = 0.15
_ABOUT_A_STEP = ("did_i", "done", "not_done", "about_to", "leave_out", "more")
_QUESTIONS = ("next", "left")
_CLAUSE_END = re.compile(r"(?<=\w)[,.;!] (?=\w)")
_HEDGES = words("think believe suppose expect guess reckon maybe probably perhaps might may hope should almost nearly")
_NEGATIONS = words("not never")
_COURTESIES = words("oh ah well so um right okay now please dear love then hey")


@dataclass(frozen=True)
class Context:
    progress: Progress
    dishes: Collection[str] = ()
    focus: Step | None = None
    """The step that was last spoken of."""


@cache
def load_understanding(model: Model) -> "Understanding":
    """One for the whole process, loaded when the first words are heard."""
    return Understanding(model)


class Understanding:
    def __init__(self, model: Model) -> None:
        from feedback_node.listening.classifier import Classifier

        self._classifier = Classifier(model.folder())
        self._ordinary = frozenset(word for _, said in examples() for word in said) | VERB_FORMS.keys()

    def request(self, text: str, context: Context) -> Request:
        whole = self._sentence(text, context)
        opening, *rest = _CLAUSE_END.split(text, maxsplit=1)
        if not rest or len(text) > _MOST_LETTERS:
            return whole
        first, second = self._sentence(opening, context), self._sentence(rest[0], context)
        if second.sure and second.intent in _QUESTIONS and first.sure and first.intent in ("yes", "no", "done"):
            return replace(second, first=first)
        # A word or two, such as "No," or a name, can hide what follows.
        hidden = not whole.sure and len(opening.split()) <= 2 and second.intent not in ("none", "yes", "no", "done")
        return second if hidden and second.sure else whole

    def _sentence(self, text: str, context: Context) -> Request:
        mentions = mentions_in(context.progress.recipe)
        foods = mentions.things - lexicon.VESSELS | {singular(w) for dish in context.dishes for w in words_of(dish)}
        heard = words_of(text) if len(text) <= _MOST_LETTERS else []
        said = " ".join(self._respelled(*pair, foods) for pair in pairwise([*heard, ""])).split()
        if not said:
            return Request("none")
        if quoted := mentions.quoted(said):
            request = self._classified(with_stand_in(said, quoted[0]), foods, text)
            if request.intent in _ABOUT_A_STEP:
                step, exact, _ = _chosen(quoted[1], request.intent, context)
                return replace(request, steps=(step,) if step else (), sure=request.sure and exact)
        request = self._classified(said, foods, text)
        if request.intent in _ABOUT_A_STEP:
            return _with_steps(request, said, context)
        return _with_dish(request, said, context.dishes) if request.intent in ("start", "none") else request

    def _classified(self, said: Sequence[str], foods: Collection[str], text: str) -> Request:
        (intent, score), (second, runner_up), (_, third) = self._classifier.rank(general(_bare(said), foods))[:3]
        if {intent, second} in ({"yes", "done"}, {"no", "not_done"}):  # Torn between two that agree.
            score, runner_up = score + runner_up, third
        sure = score > _SURE_ABOVE and score - runner_up > _SURE_BY
        if score < _HEARD_ABOVE or (intent in ("yes", "no") and not sure):
            intent = "none"
        return _guarded(Request(intent, sure=sure, seconds=length_in(text)), said, asks=text.rstrip().endswith("?"))

    def _respelled(self, word: str, following: str, foods: Collection[str]) -> str:
        """In the recipe's words: "salted it", "teabag", and a recogniser's near miss such as "cucumbre"."""
        if word not in self._ordinary and word.removesuffix("ed") in foods and following in ("it", "them", "the"):
            return f"added {word[:-2]} to" if word.endswith("ed") else f"add {word} to"
        if len(word) < 5 or word in self._ordinary or singular(word) in foods:
            return word
        for split in range(3, len(word) - 2):
            if word[:split] in foods and singular(word[split:]) in foods:
                return f"{word[:split]} {word[split:]}"
        return next(iter(get_close_matches(singular(word), sorted(foods), n=1, cutoff=0.82)), word)


def _bare(said: Sequence[str]) -> Sequence[str]:
    """Without the courtesies at either end, unless they are all there is."""
    kept = [index for index, word in enumerate(said) if word not in _COURTESIES]
    if not kept or len(said) <= 2:
        return said
    last = len(said) - 1
    while said[last] in ("please", "dear", "love") and last > kept[-1]:
        last -= 1
    return said[kept[0] - (kept[0] > 0 and said[kept[0] - 1] in ("now", "then")) : last + 1]


def _guarded(request: Request, said: Sequence[str], *, asks: bool) -> Request:
    """Whatever the classifier says, a negation, a hedge or a question is never a firm "it is done"."""
    if request.intent not in ("done", "yes", "finish"):
        return request
    if request.intent == "done" and asks:
        return replace(request, intent="did_i")
    sentence = " ".join(said)
    negated = bool(_NEGATIONS.intersection(said)) and not any(s in sentence for s in ("why not", "not worry"))
    if request.intent == "yes" and (negated or "no" in said):
        return replace(request, intent="unsure")
    return replace(request, sure=False) if negated or asks or "still" in said or _HEDGES & set(said) else request


def _with_steps(request: Request, said: list[str], context: Context) -> Request:
    find = mentions_in(context.progress.recipe).find
    if said[-1] == "on" and {"still", "leave", "left"} & set(said) and "to" not in said:
        said = [*said[:-1], "is", "off"]  # "The stove is still on" is about turning it off.
        request = replace(request, intent="not_done") if request.intent == "done" else request
    chosen = [_chosen(find(said), request.intent, context)]
    if request.intent in ("done", "leave_out") and "and" in said:
        parts = [list(part) for is_and, part in groupby(said, "and".__eq__) if not is_and]
        verbs = [word for word in parts[0] if word in VERB_FORMS]  # "I cut the tomato and the cucumber."
        several = [
            _chosen(find(part if VERB_FORMS.keys() & set(part) else verbs + part), request.intent, context)
            for part in parts
        ]
        if all(step and exact for step, exact, _ in several):
            chosen = several
    if chosen[0][2]:  # With a kitchen verb, it is about a recipe even though its food is strange.
        about_food = any(VERB_FORMS.get(word, ("",))[0] in lexicon.COOKING_VERBS for word in said)
        return replace(request, unknown=True, sure=request.sure or about_food)
    steps = tuple(dict.fromkeys(step for step, _, _ in chosen if step))
    return replace(request, steps=steps, sure=request.sure and all(c[1] for c in chosen))


def _chosen(mention: Mention, intent: Intent, context: Context) -> tuple[Step | None, bool, bool]:
    """The step that makes most sense at this point of the meal, whether that is sure, and whether none is known."""
    if not mention.steps:
        return None, True, mention.unknown
    if context.focus in mention.steps:
        only = len(mention.steps) == 1 and not context.focus.safety
        return context.focus, context.focus.id in mention.exact or only, False
    progress, looks_back = context.progress, intent in ("not_done", "did_i")
    likely = [step for step in mention.steps if (step.id in progress.done) == looks_back] or list(mention.steps)
    step = min(likely, key=lambda step: len(progress.waits_for(step)))
    alone = all(key(other.action) == key(step.action) for other in likely)
    return step, step.id in mention.exact and alone and (mention.named or not step.safety), False


def _with_dish(request: Request, said: list[str], dishes: Collection[str]) -> Request:
    """The dish whose name is most fully said. Part of a name, or a name with more to it, is doubtful."""
    heard = {singular(word) for word in said}
    names = {dish: {singular(word) for word in words_of(dish)} for dish in dishes}
    extra = {singular(word) for word in said if word not in starting_words() and word not in _COURTESIES}
    fits = {dish: (len(name & extra), name <= heard) for dish, name in names.items() if name & extra or name <= heard}
    if not fits:
        return replace(request, unknown=bool(extra - {"something", "recipe", "know", "cooking"}))
    dish = max(fits, key=fits.__getitem__)
    first = min(index for index, word in enumerate(said) if singular(word) in names[dish])
    qualified = first > 0 and singular(said[first - 1]) in extra
    return replace(request, dish=dish, sure=request.sure and fits[dish][1] and not qualified)
