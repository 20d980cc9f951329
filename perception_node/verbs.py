"""What the verbs of recipes look like. The model knows tools and places far better than it knows verbs."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verb:
    """`family` is shared by verbs that look the same. In `looks`, `{}` stands for the rest of the clause."""

    family: str
    looks: tuple[str, ...]


_LOOKS: dict[str, tuple[str, ...]] = {
    "cut, chop, slice, dice, mince, halve, quarter, cube, trim, julienne, carve, core": (
        "slicing {} with a knife on a cutting board",
        "chopped {}",
    ),
    "peel, skin, shell": ("peeling the skin off {}", "hands holding {} and its peel"),
    "grate, shred, zest": ("rubbing {} on a grater", "grated {}"),
    "pour, drizzle, add, tip": ("pouring {} from a bottle or container", "adding {} to a pot, pan or bowl"),
    "sprinkle, season, dust": ("shaking {} over food", "sprinkling a pinch of {}"),
    "top, garnish, layer, arrange, stuff": ("a hand topping {}", "placing food on {} with a spoon"),
    "fill": ("filling {} under the tap", "pouring into {}"),
    "measure, weigh, scoop, spoon, ladle": ("scooping {} with a spoon", "measuring {} with a measuring cup"),
    "mix, stir, combine, toss, fold in": ("stirring {} with a spoon in a bowl", "stirring {} in a pot or pan"),
    "whisk, beat, whip": ("beating {} with a whisk in a bowl", "whisking {} with a fork"),
    "blend, puree, blitz, grind": ("{} in a blender", "a hand on a blender with {}"),
    "mash, crush, pound": ("mashing {} with a fork or masher", "crushed {}"),
    "knead, shape, form": ("hands kneading {}", "hands shaping {}"),
    "roll, roll out, wrap, fold": ("hands rolling {}", "hands folding {} on a board"),
    "spread, butter, smear, brush, apply, grease": ("spreading {} on bread with a knife", "smearing {} with a knife"),
    "crack, break": ("cracking {} over a bowl", "two hands breaking {} open"),
    "tear, pull apart, rip, separate, divide": ("two hands tearing {} apart", "two hands holding {}"),
    "squeeze, juice": ("a hand squeezing {}", "squeezing out {}"),
    "press, compress, flatten, pat": ("a hand pressing down on {}", "hands on top of {}"),
    "fry, saute, sauté, sear, brown, cook, scramble, melt, heat, grill, stir-fry": (
        "{} in a frying pan on the stove",
        "cooking {} with a spatula",
    ),
    "flip, turn over, move around": ("turning {} in a pan with a spatula", "pushing {} with a utensil"),
    "boil, simmer, steam, poach, blanch": ("{} in a pot of boiling water", "a steaming pot of {} on the stove"),
    "bake, roast, broil": ("putting {} into the oven", "{} on a baking tray"),
    "microwave": ("putting {} into the microwave", "pressing a button on the microwave"),
    "toast": ("{} in a toaster", "toasting {}"),
    "drain, strain, sieve, sift": ("pouring {} into a colander over the sink", "{} in a strainer"),
    "wash, rinse, scrub, soak": ("washing {} under the tap in a sink", "rinsing {}"),
    "wipe, dry, clean": ("wiping {} with a cloth", "a hand with a paper towel on {}"),
    "operate, turn on, switch on, turn off, switch off, turn up, turn down, preheat, adjust": (
        "a hand on the control knobs of the {}",
        "pressing a button on the {}",
    ),
    "open, unwrap, unscrew, uncover": ("an open {}", "a hand opening the {}"),
    "close, shut, cover": ("a closed {}", "a hand closing the {}"),
    "take, get, grab, fetch, pick up, take out, remove, lift": ("a hand picking up {}", "a hand reaching for {}"),
    "put, place, lay, transfer, insert, drop, put down": ("a hand putting {}", "a hand holding {}"),
    "serve, plate, dish up": ("serving {} with a spoon onto a plate", "a plate of {}"),
    "throw, throw away, discard": ("throwing {} into the bin", "a hand over a trash can with {}"),
    "read": ("a printed page of a {}", "looking at a {}"),
}

VERBS = {verb: Verb(verbs.partition(",")[0], looks) for verbs, looks in _LOOKS.items() for verb in verbs.split(", ")}

HANDS_FREE = frozenset({"read", "open", "close", "boil", "bake", "microwave", "operate", "fry"})
"""The families that often go on with no hand in view."""
