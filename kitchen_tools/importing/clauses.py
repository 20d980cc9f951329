"""Splits an instruction into the things that the cook does, and the remarks between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kitchen_tools.learning.vocabulary import ALSO_NOUNS, NO_COMMAND, VERBS, VESSELS
from kitchen_tools.learning.wording import FOOD_AS_VERB, words

_SHORT_FORMS = ("tsp", "tbsp", "tbs", "oz", "lb", "lbs", "approx", "e.g", "i.e", "no", "pkg", "qt", "pt", "fl", "c")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^\sa-z])|(?<=[.!?]\))\s+(?=[A-Z])|(?<=[a-z)][.!?])(?=[A-Z][a-z])|\n|;")
_JOINT = re.compile(r",? (?:and then|and|then) |, (?:and then |and |then )?", re.I)
_SMALL_WORDS = re.compile(
    r"(?:(?:then|now|next|first|also|just|and|again|meanwhile|half|\w+ly|deep|pan|hard|soft"
    r"|(?:do not|don['’]?t) forget to|remember to),?[ -])*",
    re.I,
)
_THING = r"(?:the|an?|another|your|it|them|each)\b"
_VERB = rf"(?:{'|'.join(VERBS)})\b"
#: What may stand before a command's verb.
_LEAD_INS = (
    r"(?:in|into|on|over|with|using|once|when|while|after|before|as|to|for|at|working"
    r"|if (?:desired|you like|you wish|you want|using|needed|necessary))\b[^,]{0,160}, ",
    r"[\w ]{1,30}: |\(optional\):? ",
    rf"in(?:to)? {_THING}[\w -]{{0,30}}? (?:{'|'.join(VESSELS)}) ",
    rf"(?:once|when|while|after)(?: [^ ,]+){{1,12}}?"
    rf"(?<! you)(?<! to)(?<! and)(?<! or)(?<! can)(?<! will) (?={_VERB} {_THING})",
    rf"use {_THING}[^,]{{0,60}}? to (?=(?:\w+ly )?{_VERB})",
    rf"(?:\w+ing|one|right|every)\b[^,]{{0,80}}, (?={_VERB} (?:{_THING}|in\b))",
    rf"(?:start|find|keep|continue|repeat|use|choose)\b[^,]{{0,80}}?,? (?:and then|then|and) (?={_VERB} {_THING})",
    rf"(?!instead|otherwise|or\b)\w+(?: down| up)?(?:,| and) (?={_VERB}(?:,| and | {_THING}))",
)
_LEAD_IN = re.compile("|".join(_LEAD_INS), re.I)
_ADVICE = re.compile(
    r"(?:make (?:sure|certain)|take care|use|keep|continue|repeat|choose|select|store|start|test|leave .* out)\b", re.I
)
_UNKNOWN_VERB = re.compile(rf"([a-z]+)(?<!ing)(?<!ed)(?<![^s]s)(?: (?:up|down|off|out))? {_THING}", re.I)
ASIDE = re.compile(r"\W*(?:\w+(?:'s|’s)? )?(?:(?P<idea>tips?|hint|variation)|notes?|warning|caution|n\.?b\.?):", re.I)
_WITHOUT_A_VERB = re.compile(r"salt(?: and pepper)? to taste|(?:back )?into the (?:oven|fridge|freezer)", re.I)
_AFTER_A_VERB = re.compile(
    r"(?:the|a|an|it|them|your|each|all|some|for|until|with|over|on|in|into|at|to|up|off|out|well|\w+ly)\b|\d", re.I
)
_SUBORDINATE = re.compile(r"\b(?:until|so|because|as|if|when|which|you|will|should|or)\b[^,]*$", re.I)


@dataclass(frozen=True, kw_only=True)
class Clause:
    """`text` is the author's words. `command` is the part from the verb on, and is empty in a remark."""

    text: str
    command: str = ""
    opens_sentence: bool = True


def clauses(instruction: str) -> Iterator[Clause]:
    for sentence in _sentences(instruction):
        start = None if ASIDE.match(sentence) else _command_start(sentence)
        if start is None:
            yield Clause(text=sentence)
            continue
        begin, first = 0, True
        for joint in _JOINT.finditer(_masked(sentence), start):
            rest = sentence[joint.end() : joint.end() + 200]
            verb_at = _verb_start(rest, sure="then" in joint[0].lower())
            inside = joint[0] == " and " and _SUBORDINATE.search(sentence[start : joint.start()][-200:])
            if verb_at is not None and not inside and joint.start() > start:
                yield Clause(
                    text=sentence[begin : joint.start()], command=sentence[start : joint.start()], opens_sentence=first
                )
                begin, start, first = joint.end(), joint.end() + verb_at, False
        yield Clause(text=sentence[begin:], command=sentence[start:], opens_sentence=first)


def _masked(text: str) -> str:
    """The text with what is in brackets hidden, so that nothing is split there. A closing full stop stays."""
    return re.sub(r"\([^()]{0,300}\)", lambda found: re.sub(r"[^().!?]|[.!?](?!\)$)", "_", found[0]), text)


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(_masked(text)):
        last_word = text[max(start, end.start() - 12) : end.start()].rpartition(" ")[2].rstrip(".")
        if end[0] in ("\n", ";") or last_word.lstrip("0123456789") not in _SHORT_FORMS:
            if any(map(str.isalnum, sentence := text[start : end.start()])):
                yield " ".join(sentence.split())
            start = end.end()
    if any(map(str.isalnum, text[start:])):
        yield " ".join(text[start:].split())


def _command_start(sentence: str) -> int | None:
    """Where the verb is, past any "Once it boils," or "In a large bowl,". None if the sentence commands nothing."""
    if _WITHOUT_A_VERB.match(sentence):
        return 0
    start = 0
    while (verb_at := _verb_start(sentence[start:], sure=True)) is None:
        later = start + len(_small_words(sentence[start:]))
        if not (lead_in := _LEAD_IN.match(sentence, start) or _LEAD_IN.match(sentence, later)):
            return later if _is_unknown_verb(sentence[later:]) else None
        start = lead_in.end()
    return start + verb_at


def _is_unknown_verb(text: str) -> bool:
    """A word that no list has is still a verb in "Spritz the fish"."""
    found = _UNKNOWN_VERB.match(text)
    return bool(found and found[1].lower() not in NO_COMMAND and not _ADVICE.match(text))


def _small_words(text: str) -> str:
    small = _SMALL_WORDS.match(text)
    return small[0] if small and words(text[:40])[:1] != ["apply"] else ""


def _verb_start(text: str, *, sure: bool) -> int | None:
    """Where the text's opening verb is. Unless `sure`, "brown" must read as in "brown the meat", not "brown sugar"."""
    start = len(_small_words(text))
    if FOOD_AS_VERB.match(text, start):
        return start
    first, _, rest = text[start:].partition(" ")
    verb = next(iter(words(first)), "")
    if verb not in VERBS or not first[0].isalpha() or first.endswith(":") or _ADVICE.match(text, start):
        return None
    if verb in ALSO_NOUNS and not sure and not _AFTER_A_VERB.match(rest):
        return None
    # "Deep-fry" and "hard boil" keep their first word.
    manner = re.search(r"(?i)\b(?:deep|pan|hard|soft)[ -]$", text[:start])
    return manner.start() if manner else start
