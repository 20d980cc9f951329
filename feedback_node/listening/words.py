"""Speech as plain words, and kitchen verbs in all their forms."""

import re
from typing import Literal

from feedback_node.listening.lengths import with_digits
from feedback_node.wording.lexicon import VERBS
from kitchen_core.appliance_names import with_one_word_names
from kitchen_core.recipe import key

Tense = Literal["base", "past", "ing", "either"]

_SPELLED_OUT = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        ("[’‘`]", "'"),
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\bain'?t\b", "have not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|need)n'?t\b", r"\1 not"),
        (r"\blet'?s\b", "let us"),
        (r"\b(what|that|it|how|there|where)s\b|(?<=\w)'s\b", r"\1 is"),
        (r"\b(i)ve\b|'ve\b", r"\1 have"),
        (r"\b(i)m\b|'m\b", r"\1 am"),
        ("'re\\b", " are"),
        ("'ll\\b", " will"),
        ("'d\\b", " would"),
        (r"\bgonna\b", "going to"),
        (r"\bwanna\b", "want to"),
        (r"\bunplug(?:g(ed|ing))?\b( it\b)?", r"turn\1\2 off"),
        (r"\bok\b", "okay"),
        (r"\banymore\b", "any more"),
        (r"\b(?:u+[hm]+|e+r+m*)\b(?![ -](?:huh|uh))(?=.*\w)", ""),
    )
]
_IRREGULAR = {
    "beat": "beaten", "break": "broke broken", "bring": "brought", "choose": "chose chosen", "find": "found",
    "freeze": "froze frozen", "get": "got", "give": "gave given", "grind": "ground", "hold": "held", "keep": "kept",
    "lay": "laid", "leave": "left", "light": "lit", "make": "made", "run": "ran", "shake": "shook shaken",
    "slide": "slid", "take": "took taken", "tear": "tore torn", "throw": "threw thrown", "wear": "wore worn",
}  # fmt: skip
_UNCHANGING = ("beat", "cut", "let", "put", "read", "set", "shut", "spread")


def words_of(text: str) -> list[str]:
    """In lower case, with contractions spelled out, numbers as digits, and no punctuation or hesitation."""
    text = with_one_word_names(key(text))
    for pattern, plain in _SPELLED_OUT:
        text = pattern.sub(plain, text)
    # "That one" is no number.
    return re.findall(r"[^\W\d_]+|\d+", "one".join(map(with_digits, re.split(r"\bone\b", text))))


def _forms() -> dict[str, tuple[str, Tense]]:
    """Spellings that do not exist, such as "choped", do no harm."""
    forms: dict[str, tuple[str, Tense]] = {}
    for verb in sorted(VERBS):
        for stem in (verb + verb[-1], verb[:-1] + "i" if verb.endswith("y") else verb, verb.removesuffix("e")):
            forms |= {f"{stem}ed": (verb, "past"), f"{stem}ing": (verb, "ing")}
        forms |= dict.fromkeys(_IRREGULAR.get(verb, "").split(), (verb, "past"))
    return forms | {verb: (verb, "either" if verb in _UNCHANGING else "base") for verb in VERBS}


VERB_FORMS = _forms()
"""Each form of a kitchen verb, with the verb and the tense."""
