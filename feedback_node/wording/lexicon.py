"""The kitchen English that wording and listening both rely on."""

from kitchen_core.appliance_names import ONE_WORD_NAMES


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


COOKING_VERBS = words("""
    add adjust arrange assemble bake baste beat blanch blend blitz boil braise break broil brush butter caramelise
    caramelize carve chill chop clean coat combine cool core cover crack crumble crush cube cut decorate deglaze defrost
    deseed dice dip discard dissolve divide drain dress drizzle drop dry dust empty extract fill filter flatten flip
    fold freeze fry garnish glaze grate grease grill grind halve heat insert knead ladle lay layer line marinate mash
    measure melt microwave mince mix peel poach pour preheat prick puree reduce refrigerate reheat rinse roast roll rub
    saute sauté scatter scoop scramble scrape scrub seal sear season separate serve shake shape shred sieve sift simmer
    skim slice slide smash snip soak soften spiralize splash spoon spray spread sprinkle squeeze steam steep stew stir
    stir-fry strain stuff sweeten tear thaw tip toast toss transfer trim uncover unwrap warm wash weigh whip whisk wipe
    wrap
""")
"""Verbs that can only be about food, when a cook says them."""

VERBS = COOKING_VERBS | words("""
    allow apply bring check choose close continue cook cross fetch find finish fit gather get give grab hold inspect
    keep leave let lift light lock lower make monitor move open operate pat pick place plate plug pop prepare press pull
    push put raise read remove repeat replace reserve rest return run secure set shut stack start stop store switch take
    taste test throw tie top turn unplug use wait watch wear
""")

PREPOSITIONS = words("""
    about above across after against along around at before behind below beside between by for from in inside into
    near next of on onto over per through throughout till to under until with without
""")
PARTICLES = words("apart around aside away back down in off on out over together up")
DETERMINERS = words("""
    a all an another any both each either enough every everything half it its less more most my no one our some that
    the their them these this those two three four five six seven eight nine ten twelve your
""")
CONJUNCTIONS = words("and as because but if once or so then unless using when where whether which while")
MANNER = words("""
    again cold dry fine first flat halfway hot just lengthwise low now open overnight shut slow smooth straight thin
    twice warm well
""")
"""Words that say how, when they end a phrase: "serve hot", "cut the potato open"."""

UNITS = words("""
    block bunch can clove cup dash drizzle g gram handful inch kg knob l lb liter litre ml ounce oz piece pinch pint
    pound splash sprig tablespoon tbsp teaspoon tsp amount bit little few number
""")
TIME_WORDS = words("hour hr minute min second sec moment time while")
VESSELS = words("""
    blender board bowl colander counter dish drawer fork freezer fridge glass jar jug knife lid mug pan plate platter
    pot rack saucepan sieve sink skillet spatula spoon table tap tin towel tray wok bin cupboard
""")
HOBS = words("burner cooker flame gas heat hob hotplate ring stove stovetop")
APPLIANCES = HOBS | ONE_WORD_NAMES | words("grill kettle oven smoker toaster")


def singular(word: str) -> str:
    """Near enough for two forms of one noun to meet."""
    for ending, stem in (("ies", "y"), ("oes", "o"), ("ches", "ch"), ("shes", "sh"), ("sses", "ss"), ("aves", "af")):
        if word.endswith(ending):
            return word.removesuffix(ending) + stem
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")) else word


def is_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in ("apply", "belly", "jelly")
