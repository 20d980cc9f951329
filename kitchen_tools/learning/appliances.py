"""The things that make heat in a kitchen, and the words that name them or use them."""

import re
from dataclasses import dataclass

from kitchen_core.appliance_names import with_one_word_names
from kitchen_tools.learning.wording import stems


@dataclass(frozen=True)
class Appliance:
    """`named` and `used` are patterns: for its names, and for phrases that use it whatever their verb.

    One that has `only` heats no other foods.
    """

    name: str
    named: str
    used: str = ""
    verbs: tuple[str, ...] = ()
    fries: bool = False
    switches_itself_off: bool = False
    only: frozenset[str] = frozenset()

    def is_named(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self.named})\b", text))

    def is_used(self, text: str) -> bool:
        """Food that is put into or onto anything is there to be heated."""
        holds = rf"\b(?:in|into|to|on|onto|under) (?:the |an? |your )?(?:[\w°-]+ ){{0,2}}(?:{self.named})\b"
        return bool(re.search(rf"{holds}|{self.used}" if self.used else holds, text, re.MULTILINE))


OVEN = Appliance("oven", r"ovens?|broiler", r"\boven(?: to| at|:) \d|\bgas mark", ("bake", "roast", "broil"))
GRILL = Appliance("grill", r"grill(?:s|ing)?|barbecue|bbq|charcoal|coals", r"\bcoals\b", ("grill", "barbecue"))
STOVE = Appliance(
    "stove",
    r"stove(?: ?top)?s?|hobs?|burners?|cooker|flames?|gas|(?:back|front|electric) ring",
    r"\b(?:on|onto|over) (?:[\w-]+ ){0,3}heat\b|\bover (?:[\w-]+ ){0,3}flame\b"
    r"|\bon to (?:boil|simmer|cook|heat)|\blet it (?:boil|simmer)|\binto (?:the )?boiling water"
    r"|^(?:stir[ -]?fry|griddle|char|scald|render|sizzle)\b"
    r"|^crisp .*\bpan\b|^reduce (?:the )?(?:sauce|liquid|stock|wine)|^let (?!.*(?:yeast|dough)).*\b(?:bubble|sizzle)\b",
)

#: Of two that a step names, the earlier counts. So a kettle on the hob is the stove's.
APPLIANCES = (
    Appliance("slow cooker", r"slowcooker", r"slowcooker"),
    Appliance("toaster oven", r"toasteroven"),
    OVEN,
    Appliance("smoker", r"smoker", r"^smoke (?:the|it|them|your|for)\b"),
    GRILL,
    Appliance("fryer", r"fryer", fries=True),
    Appliance("waffle iron", r"waffleiron"),
    Appliance("sandwich press", r"sandwichpress"),
    Appliance("hot plate", r"hotplate", fries=True),
    STOVE,
    Appliance("microwave", r"microwav\w+", switches_itself_off=True),
    Appliance("air fryer", r"air[ -]?fry\w*", switches_itself_off=True),
    Appliance("rice cooker", r"ricecooker", switches_itself_off=True),
    Appliance("kettle", r"kettles?", switches_itself_off=True, only=stems("water tea")),
    Appliance("toaster", r"toaster", switches_itself_off=True, only=stems("bread bagel muffin crumpet waffle")),
)

_MISLEADING = {
    r"\b(?:oven|heat|flame|microwave|stove)[ -]?(?:proof|safe|resist\w*)|\boven (?:dish|tray|mitt|glove)": "",
    r"\bfryer (?=chicken)|\bliquid smoke": "",
    r"\bdutch oven|\bpressure cooker": "pot",
    r"\bgrill pan": "skillet",
}


def plainly(text: str) -> str:
    """The text as the patterns take it: in lower case, and with no appliance's name inside that of another thing."""
    text = text.replace("_", " ").lower()
    for pattern, meant in _MISLEADING.items():
        text = re.sub(pattern, meant, text)
    return with_one_word_names(text)


def named_in(text: str) -> list[Appliance]:
    return [appliance for appliance in APPLIANCES if appliance.is_named(text)]
