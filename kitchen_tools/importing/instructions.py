"""Turns one written instruction into steps."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kitchen_core.recipe import Step
from kitchen_core.written_times import find_timer
from kitchen_tools.importing.clauses import ASIDE, Clause, clauses
from kitchen_tools.learning.shortening import object_of, short_action
from kitchen_tools.learning.vocabulary import PREPARING, Kind
from kitchen_tools.learning.wording import read_wording, words

_NO_STEP = re.compile(r"(?:finished|done|start|end|enjoy\b\D{0,30}|bon app.tit)\W*", re.I)
_OPTIONAL = re.compile(
    r"^\W*optional|^[^,]*(?:optionally|\(optional\)\W*$)|^[^,]*,? ?\bif (?:desired|you like|you wish|you want|using)",
    re.I,
)
_STATEMENT = re.compile(
    rf"{ASIDE.pattern}|(?:do not|don['’]?t|never|avoid)\b(?! forget)"
    r"|(?:this|these|it|they|leftovers|serves|makes)\b|.*\b(?:will keep|keeps|can be)\b",
    re.I,
)
_SUMS_UP = re.compile(r"(?:make|prepare|create|build)\b", re.I)
_FURTHER = {"more", "another", "again", "then", "additional", "remaining", "rest", "other"}


def add_instruction(steps: list[Step], instruction: str) -> None:
    """Adds a step for each command. Remarks go into the nearest step's `say`, after the command, which is the cue."""
    found = [clause for clause in clauses(instruction) if not _NO_STEP.fullmatch(clause.text)]
    if found and not any(clause.command for clause in found) and not (steps and _STATEMENT.match(found[0].text)):
        found[0] = replace(found[0], command=found[0].text)  # An unknown verb, or another language.
    found = _without_headline(found)
    first, lead, in_a_tip = len(steps), "", False
    for place, clause in enumerate(found):
        said = _sentence(clause.text)
        in_a_tip |= bool((aside := ASIDE.match(clause.text)) and aside["idea"])
        if not clause.command:
            if len(steps) == first and any(later.command for later in found[place:]):
                lead += f" {said}"
            else:
                steps[-1] = _with_remark(steps[-1], said)
            continue
        action = _action(clause, found[place + 1 : place + 2], steps[-1].action if steps else "")
        if steps and clause.text.lower().startswith("after ") and not any(step.timer for step in steps[-2:]):
            steps[-1] = replace(steps[-1], timer=find_timer(clause.text.removesuffix(clause.command)))
        if len(clause.command.split()) == 1:
            said = _sentence(clause.text.removesuffix(clause.command) + action)
        optional = in_a_tip or bool(aside or _OPTIONAL.search(clause.text))
        steps.append(Step(action=action, say=said + lead, timer=find_timer(clause.command), optional=optional))
        lead = ""


def _without_headline(found: list[Clause]) -> list[Clause]:
    """A first sentence that only sums up the others ("Make the sauce.") becomes a remark, so no step is there twice."""
    if not any(clause.command for clause in found[1:]) or not found[1].opens_sentence:
        return found
    headline, *rest = found
    if _SUMS_UP.match(headline.command):
        return [replace(headline, command=""), *rest]
    for place, clause in enumerate(rest, start=1):
        if _spells_out(clause, headline, next_to_it=place == 1):
            return [*rest[:place], replace(headline, command=""), *rest[place:]]
    return found


def _spells_out(clause: Clause, headline: Clause, *, next_to_it: bool) -> bool:
    this, that = read_wording(short_action(clause.command or " ")), read_wording(headline.command)
    if not this.verb or this.verb != that.verb or _FURTHER.intersection(words(clause.text)):
        return False
    if re.search(r"\d|until", headline.text) and (not next_to_it or re.search(r"\d", clause.text)):
        return False
    return bool(this.foods & that.foods) or (next_to_it and not this.foods)


def _action(clause: Clause, following: Sequence[Clause], previous: str) -> str:
    """The clause's action, with the food that it leaves unsaid: "peel and chop the onion", "then drain it"."""
    action = short_action(clause.command)
    verb, _, rest = action.partition(" ")
    kind, before = read_wording(verb).kind, read_wording(previous).kind
    if not rest and (kind in PREPARING or verb == "remove") and following and not following[0].opens_sentence:
        food = object_of(short_action(following[0].command))
        if read_wording(food).foods:
            return f"{verb} {food}"
    pronoun = re.match(r"(?:it|them)\b|$", rest)
    carries_on = before in PREPARING or (before is Kind.COOK and kind in (*PREPARING, Kind.DRAIN))
    if kind not in (None, Kind.SERVE) and pronoun and carries_on and read_wording(object_of(previous)).foods:
        return f"{verb} {object_of(previous)}{rest[pronoun.end() :]}"
    return action


def _with_remark(step: Step, said: str) -> Step:
    timed = read_wording(step.action).kind in (Kind.COOK, Kind.WAIT, Kind.MIX) and not step.timer
    return replace(step, say=f"{step.say} {said}", timer=find_timer(said) if timed else step.timer)


def _sentence(text: str) -> str:
    text = text.strip(" ,")
    return text[0].upper() + text[1:] + ("" if text.rstrip(')"”').endswith((".", "!", "?")) else ".")
