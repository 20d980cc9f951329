"""Fits a recipe's own words into a sentence. It adds "the" and leaves words out, but never rewords."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, takewhile

from feedback_node.wording import lexicon
from feedback_node.wording.lexicon import is_adverb, singular, words

_NUMBERING = re.compile(r"^(?:[-*•]\s+|step \d+\s*[.:)-]?\s+|\d+[.)]\s+)", re.IGNORECASE)
_SEQUENCE = re.compile(r"^(?:(?:and|then|next(?! to)|now|first|finally|lastly|please),?\s+)+", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\bapprox)(?<!\btbsp)(?<!\btsp)(?<!\boz)(?<!\be\.g)[.!?]+\s+(?=[A-Z(])")
_ASIDE = re.compile(r"\s*\([^()]*\)|, \w+ing(?: \w+)?,")
_LATER_CLAUSE = re.compile(r",? (?:or )?until |[,;:] | so that | - | – | — | before | by \w+ing ")
_LEADS = lexicon.PREPOSITIONS | lexicon.CONJUNCTIONS | words("meanwhile")
_NEVER_VERBS = _LEADS | lexicon.DETERMINERS | words("are be do does don't has have is never not only was you")
_ENDS_A_NOUN = lexicon.PREPOSITIONS | lexicon.CONJUNCTIONS | lexicon.PARTICLES
_OPENS_A_NOUN = words("the a an your some")
_PLACES = lexicon.VESSELS | lexicon.APPLIANCES
_SIZES = words("big chopped generous heaped large level medium size sized small")
_VAGUE = words("content end ingredient rest side top sure care") | lexicon.TIME_WORDS
_SHORT = 10


@dataclass(frozen=True)
class Phrase:
    """One text of a recipe, in the forms that sentences need. None has a final full stop."""

    whole: str
    """Its first sentence."""
    rest: str
    """Any further sentences, as written."""
    command: str
    """Short enough to follow "did you". Empty if the text is not a plain command."""
    topic: str
    """What it is done to, such as "the tomato". Empty if that is not clear."""


@lru_cache(maxsize=4096)
def phrase(text: str) -> Phrase:
    text = " ".join(text.replace("_", " ").split())
    plain = _SEQUENCE.sub("", _NUMBERING.sub("", text.lower() if text.isupper() else text))
    first, *rest = _SENTENCE_END.split(plain, maxsplit=1)
    first = first.rstrip(".!?:;, ") or text
    lead, comma, main = first.partition(", ")
    if not (comma and lead.split()[:1] and lead.split()[0].lower() in _LEADS):
        lead, comma, main = "", "", first
    if not _is_command(main.lower().split()):
        return Phrase(first, "".join(rest), "", "")
    main = _with_articles(_lowered(main))
    command = _shortened(main)
    return Phrase(_lowered(lead) + comma + main, "".join(rest), command, _topic(command))


def _lowered(text: str) -> str:
    """Title Case goes too, since it is no one's spelling of a word."""
    first, space, rest = text.partition(" ")
    return text.lower() if text.istitle() and text.replace(" ", "").isalpha() else first.lower() + space + rest


def _is_command(tokens: list[str]) -> bool:
    verb, following = [*(token.strip(",") for token in dropwhile(is_adverb, tokens)), "", ""][:2]
    if following in ("is", "are", "should", "goes", "go", "must", "needs", "of"):  # "Butter goes in first."
        return False
    inflected = verb.endswith(("ing", "ed")) or singular(verb) != verb
    unknown_verb = verb.isalpha() and not inflected and verb not in _NEVER_VERBS and following == "the"
    return verb in lexicon.VERBS or unknown_verb


def _with_articles(command: str) -> str:
    """Labels such as "put potato into oven" get the articles that speech needs."""
    tokens = command.split()
    if len(tokens) > 9 or _OPENS_A_NOUN & set(tokens) or not all(token.isalnum() for token in tokens):
        return command
    spoken = list(tokens)
    for start in range(1, len(tokens)):
        before, noun = tokens[start - 1].lower(), _noun_at(tokens, start)
        is_object = start == _object_start(tokens)
        is_place = before in _ENDS_A_NOUN - lexicon.CONJUNCTIONS and bool(noun) and noun[-1].lower() in _PLACES
        if not (is_object or is_place) or not noun or not _takes_the(noun):
            continue
        spoken[start] = "your hands" if noun in (["hand"], ["hands"]) else f"the {tokens[start]}"
    return " ".join(spoken)


def _takes_the(noun: list[str]) -> bool:
    first = noun[0].lower()
    counted = first in lexicon.DETERMINERS or singular(first) in lexicon.UNITS or not "".join(noun).isalpha()
    return (
        not counted
        and first not in words("sure care sit stand rest cool simmer boil low medium high full covered uncovered")
        and (
            not first.endswith("ing") or first in words("baking dressing filling frying icing mixing seasoning topping")
        )
    )


def _object_start(tokens: list[str]) -> int:
    """Where the verb's object starts, after any "slowly", "or grate" or "off"."""
    start = len(list(takewhile(is_adverb, tokens))) + 1
    if tokens[start : start + 1] in (["or"], ["and"]) and tokens[start + 1 : start + 2]:
        start += 2 * (tokens[start + 1] in lexicon.VERBS)
    return start + (start < len(tokens) and tokens[start].lower() in lexicon.PARTICLES)


def _noun_at(tokens: list[str], start: int) -> list[str]:
    noun = list(takewhile(lambda token: token.lower() not in _ENDS_A_NOUN and not is_adverb(token), tokens[start:]))
    return noun[:-1] if noun and noun[-1].lower() in lexicon.MANNER else noun


def _shortened(command: str) -> str:
    command = _ASIDE.sub("", command)
    if len(command.split()) > _SHORT:
        for clause in _LATER_CLAUSE.finditer(command):
            if len(command[: clause.start()].split()) > 2:
                return command[: clause.start()]
    return command


def _topic(command: str) -> str:
    tokens = command.replace(",", " and").split()
    if tokens[0] in ("let", "allow", "keep", "continue", "make", "wait", "start", "finish"):
        return ""  # What follows these is a clause, and not a thing.

    def measures(token: str) -> bool:
        word = singular(token.lower().rstrip("."))
        return not word[:1].isalpha() or word in lexicon.DETERMINERS | lexicon.UNITS | _SIZES | {"of"}

    rest = list(dropwhile(measures, tokens[_object_start(tokens) :]))
    noun = _noun_at(rest, 0)
    if rest[len(noun) : len(noun) + 1] == ["of"]:  # "2 slices of bread"
        noun = _noun_at(list(dropwhile(measures, rest[len(noun) :])), 0)
    if not 0 < len(noun) <= 3 or singular(noun[-1].lower()) in _VAGUE or not _takes_the(noun):
        return ""
    return "your hands" if noun == ["hands"] else f"the {' '.join(noun)}"
