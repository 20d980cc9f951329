"""Every sentence that the assistant says. A quantity, temperature or time comes only from the recipe or a clock.

Each is one short sentence between adults. None blames, and none says that a step was not done: a camera cannot know.
"""

import re
from collections.abc import Sequence

from feedback_node.wording.phrase import Phrase, phrase
from kitchen_core.recipe import Recipe, Step

THANKS = "Thank you."
ALL_RIGHT = "All right."
TAKE_YOUR_TIME = "Of course, take your time."
QUIET = "All right, I will only speak up for timers and safety."
SPEAKING_AGAIN = "All right, I will speak up when I can help."
BLIND = "I can't see the kitchen just now, so please tell me each time you finish a step."
OFFER_HELP = "Would you like to hear the next step?"
ALL_DONE = "There are no more steps; have you finished cooking?"
REALLY_FINISHED = "There may be some steps left; have you finished cooking?"
FINISHED = "All right, we have finished cooking."
NOTHING_LEFT = "There are no more steps."
NOT_COOKING = "We are not cooking anything just now; what would you like to make?"
UNKNOWN_STEP = "Sorry, I can't find that in this recipe."
CANNOT_TELL = "That is all right; I did not see it, but I can miss things."
NEVER_MIND = "That is all right; we can carry on."
PLEASE_LOOK = "Please go and check, and I will ask again shortly."
SAFER_NOT = "That is all right; it is safer not to do it a second time."
NOT_AGAIN = "Then there is no need to do it again."
CARRY_ON = "Thank you, please carry on."
HOW_LONG = "How long shall I set the timer for?"
NO_TIMER = "There is no timer running."
TIMER_STOPPED = "All right, I have stopped the timer."
LEFT_THOSE_OUT = "All right, we will leave those out."
STILL_OPEN = "All right, that step is still there if you want it."

MEANT_LEFT = "Would you like to hear what is left to do?"
MEANT_QUIET = "Shall I stay quiet for the rest of this meal?"
MEANT_FINISH = "Have you finished cooking?"
MEANT_CANCEL = "Shall I stop the timer?"

_LISTED = 3


def length(seconds: float) -> str:
    """An exact length of time, such as "1 minute and 30 seconds"."""
    hours, rest = divmod(max(round(seconds), 1), 3600)
    parts = zip((hours, *divmod(rest, 60)), ("hour", "minute", "second"), strict=True)
    return " and ".join(f"{count} {unit}{'s' * (count != 1)}" for count, unit in parts if count)


def hint(step: Step) -> str:
    """Level 1. Empty where the step's words offer no hint."""
    topic = _named(step).topic
    return topic and f"The next step involves {topic}{', if you like' * step.optional}."


def instruction(step: Step, *, doubt: bool = False) -> str:
    """Level 2."""
    return f"{_capital(_next(step, doubt))}."


def detail(step: Step, recipe: Recipe, *, doubt: bool = False) -> str:
    """Level 3: where the cook is, and all that the recipe says about the step."""
    timer = f", and I will set a timer for {length(step.timer)}" if step.timer else ""
    return f"You are making {_dish(recipe.name)}; {_next(step, doubt)}{timer}. {_told(step).rest}".rstrip()


def welcome_back(recipe: Recipe, step: Step | None, *, doubt: bool = False) -> str:
    where = f"Welcome back, you are making {_dish(recipe.name)}"
    return f"{where}; {_next(step, doubt)}." if step else f"{where}."


def welcome_back_to_timer(recipe: Recipe, seconds: float) -> str:
    return f"Welcome back, you are making {_dish(recipe.name)}, and the timer has {_roughly(seconds)} to go."


def did_you(step: Step, *, again: bool = False) -> str:
    return f"Just checking: {_did_you(step, again)}?"


def repeating(step: Step) -> str:
    if command := _named(step).command:
        return f"One moment, I think I saw you {command} earlier; is that right?"
    return f"One moment, I think I saw this step earlier: {_named(step).whole}; is that right?"


def already_done(step: Step) -> str:
    return f"One moment, {_lead('there is no need to', 'this step is already done', step, ' again')}."


def press(step: Step, level: int) -> str:
    """Each level ends in a question, so that a "yes" can only mean that the step is done."""
    if level == 1:
        return did_you(step)
    if level == 2:
        return f"{_lead('It is time to', 'It is time for this step', step)}; have you done that?"
    return f"{_joined('This is important for your safety', _told(step), please=True)}; is it done now?"


def press_now(step: Step) -> str:
    return f"{_lead('Please', 'Please do this step now', step, ' now')}, and I will ask again shortly."


def please_check(step: Step) -> str:
    return f"I can't be sure, so please have a look: {_did_you(step, False)}?"


def cannot_leave_out(step: Step) -> str:
    return f"{_lead('To stay safe, you do need to', 'To stay safe, this step is needed', step)}."


def alert(step: Step, cook: str) -> str:
    return f"{_capital(cook) or 'The cook'} has not confirmed a safety step after several reminders: {step.action}."


def time_up(seconds: float, timed: Step | None, following: Step | None) -> str:
    if following:
        return f"The timer has finished; {_next(following, False)}."
    return f"The timer for {(timed and _named(timed).topic) or length(seconds)} has finished."


def timer_set(seconds: float) -> str:
    return f"I have set a timer for {length(seconds)}."


def timer_started(seconds: float) -> str:
    return f"Thank you; I have set a timer for {length(seconds)}."


def time_left(timers: Sequence[tuple[float, Step | None]]) -> str:
    """Of the timers that end first."""
    (first, step), *others = timers
    topic = f" for {_named(step).topic}" if others and step and _named(step).topic else ""
    second = f", and the next has {_roughly(others[0][0])}" if others else ""
    return f"The {'first ' * bool(others and not topic)}timer{topic} has {_roughly(first)} to go{second}."


def wait_for_timer(seconds: float) -> str:
    return f"The next step can wait for the timer, which has {_roughly(seconds)} to go."


def steps_left(steps: Sequence[Step]) -> str:
    """A few short steps are listed. More than that would not be remembered."""
    commands = [_named(step).command for step in steps]
    if len(steps) == 1:
        return f"{_lead('The one step left on my list is to', 'There is one step left on my list', steps[0])}."
    if len(steps) <= _LISTED and all(commands) and len(" ".join(commands).split()) <= 15:
        return f"I have {len(steps)} steps left on my list: {', then '.join(commands)}."
    return f"I have {len(steps)} steps left on my list, {_lead('and the first is to', 'starting with', steps[0])}."


def was_confirmed(step: Step, *, agreeing: bool = True) -> str:
    return f"{'Yes,' if agreeing else 'I have noted that'} {_lead('you did', 'this step is done', step)}."


def was_seen(step: Step, ago: float, *, sure: bool) -> str:
    when = f"{_roughly(ago)} ago" if ago >= 60 else "a moment ago"
    if sure:
        return f"Yes, {_lead('I saw you', f'I saw this step {when}', step, f' {when}')}."
    return f"I am not certain, but {_lead('I think I saw you', f'I think I saw this step {when}', step, f' {when}')}."


def was_not_seen(step: Step) -> str:
    if command := _named(step).command:
        return f"I did not see you {command}, but I can miss things."
    return f"I can miss things, but I did not see this step: {_named(step).whole}."


def was_left_out(step: Step) -> str:
    return f"{_lead('You chose not to', 'You chose to leave out this step', step)}."


def noted(step: Step) -> str:
    """It names the step, so that a misheard one is noticed."""
    return f"Thank you, {_lead('I have noted that you did', 'I have noted that this step is done', step)}."


def noted_several(count: int) -> str:
    return f"Thank you, I have noted those {count} steps."


def thanks_and(step: Step, *, doubt: bool) -> str:
    return f"Thank you; {_next(step, doubt)}."


def recipe_says(step: Step) -> str:
    return f"The recipe says: {_told(step).whole}. {_told(step).rest}".rstrip()


def still_to_do(step: Step) -> str:
    if step.optional:
        return STILL_OPEN
    return f"All right, {_lead('you still need to', 'this step is still to do', step)}."


def left_out(step: Step) -> str:
    return f"All right, {_lead('there is no need to', 'we will leave out this step', step)}."


def meant_leave_out(step: Step) -> str:
    return f"Shall we leave out this step: {_named(step).command or _named(step).whole}?"


def meant_timer(seconds: float) -> str:
    return f"Shall I set a timer for {length(seconds)}?"


def meant_start(dish: str, cooking: Recipe | None) -> str:
    if cooking:
        return f"Shall we stop making {_dish(cooking.name)}, and make {_dish(dish)} instead?"
    return f"Would you like to make {_dish(dish)}?"


def starting(recipe: Recipe) -> str:
    return f"All right, we are making {_dish(recipe.name)}; ask me for the next step whenever you like."


def unknown_dish(known: Sequence[str]) -> str:
    return f"Sorry, I don't have that recipe, but I do have {_some(known, 'and')}."


def unreadable_recipe(dish: str) -> str:
    return f"Sorry, I can't read the recipe for {_dish(dish)}."


def some_dishes(known: Sequence[str]) -> str:
    return f"We could make {_some(known, 'or')}; which would you like?"


def _some(dishes: Sequence[str], joint: str) -> str:
    *first, last = map(_dish, dishes[:_LISTED])
    return f"{', '.join(first)} {joint} {last}" if first else last


def _named(step: Step) -> Phrase:
    """The shortest way to name a step."""
    return phrase(step.action) if phrase(step.action).command or not _told(step).command else _told(step)


def _told(step: Step) -> Phrase:
    """The recipe's way to tell someone to do it."""
    return phrase(step.say or step.action)


def _next(step: Step, doubt: bool) -> str:
    if doubt:
        return _joined(f"if you {'like, and ' * step.optional}have not done so yet", _told(step))
    return _joined("next, if you like" if step.optional else "next", _told(step))


def _joined(opening: str, told: Phrase, *, please: bool = False) -> str:
    if not told.command:
        return f"{opening}: {told.whole}"
    return f"{opening}: please {told.whole}" if please else f"{opening}, {told.whole}"


def _did_you(step: Step, again: bool) -> str:
    return _lead("did you", "is this step done", step, " again" * again)


def _lead(before_command: str, otherwise: str, step: Step, after_command: str = "") -> str:
    """A command runs on from its opening. Any other wording is quoted after a colon, which is always grammatical."""
    named = _named(step)
    return f"{before_command} {named.command}{after_command}" if named.command else f"{otherwise}: {named.whole}"


def _dish(name: str) -> str:
    return re.sub(r"^(?:how to )?(?:make|cook|prepare) ", "", name.replace("_", " "), flags=re.IGNORECASE).rstrip(".!?")


def _roughly(seconds: float) -> str:
    return f"about {length(round(seconds / 60) * 60)}" if seconds >= 55 else "less than a minute"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
