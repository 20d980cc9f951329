"""Appliances with names of several words. A slow cooker is no cooker, and an air fryer no fryer."""

import re

_NAMES = {
    "slowcooker": r"slow[ -]cook(?:er)?|crock[ -]?pot",
    "ricecooker": r"rice cooker",
    "toasteroven": r"toaster oven",
    "microwave": r"microwave oven",
    "airfryer": r"air[ -]?fryer",
    "fryer": r"deep(?:[ -]fat)?[ -]fryer",
    "waffleiron": r"waffle (?:iron|maker)",
    "sandwichpress": r"(?:sandwich|panini|toastie) (?:press|maker|toaster)",
    "hotplate": r"(?<!\ba )hot plate|heating plate",
}
_ANY = re.compile(rf"\b(?:{'|'.join(f'(?P<{word}>{names})' for word, names in _NAMES.items())})\b")

ONE_WORD_NAMES = frozenset(_NAMES)


def with_one_word_names(text: str) -> str:
    """Takes lower-case text."""
    return _ANY.sub(lambda found: str(found.lastgroup), text)
