"""The English kitchen words that learning and import understand."""

from enum import Enum, auto


class Kind(Enum):
    """What a verb does to the food."""

    FETCH = auto()
    WASH = auto()
    PEEL = auto()
    CUT = auto()
    ADD = auto()
    SEASON = auto()
    MIX = auto()
    SHAPE = auto()
    COOK = auto()
    DRAIN = auto()
    WAIT = auto()
    HANDLE = auto()
    HEAT_ON = auto()
    HEAT_OFF = auto()
    SERVE = auto()


#: What is done to an ingredient before it joins the dish, in the order that it is done.
PREPARING = (Kind.FETCH, Kind.WASH, Kind.PEEL, Kind.CUT)
ADDING = (Kind.ADD, Kind.SEASON)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS = {
    Kind.FETCH: "take get grab gather fetch measure weigh open unwrap unpack thaw defrost choose select prepare prep",
    Kind.WASH: "wash rinse clean scrub wipe scour",
    Kind.PEEL: "peel trim core pit deseed devein destem hull dry pat blot dab pluck husk debone descale",
    Kind.CUT: """cut chop slice dice mince grate shred halve quarter cube julienne tear crush grind spiralize spiralise
        zest juice extract squeeze carve snip split crumble score slit shave sliver bash smash""",
    Kind.ADD: """add put place pour transfer fill drop lay layer arrange spoon scoop ladle crack break insert stuff
        spread sift scrape tip empty line grease spray scatter smear slather dollop pile heap pack slip tuck squirt
        trickle dump plunge submerge immerse drape nestle""",
    Kind.SEASON: "season sprinkle drizzle garnish top splash dust decorate dot",
    Kind.MIX: """mix stir whisk beat blend blitz combine toss whip knead mash puree pulse shake dissolve swirl liquidise
        whizz muddle froth fluff incorporate emulsify""",
    Kind.SHAPE: """roll fold shape form wrap press flatten coat dip dredge brush rub baste divide separate seal secure
        assemble thread skewer pierce prick pound stretch pipe poke crimp massage dunk mould mold""",
    Kind.COOK: """cook heat reheat boil simmer fry saute bake roast grill broil barbecue steam poach sear brown
        toast melt microwave warm blanch braise scramble caramelize caramelise sweat deglaze bring
        soften wilt parboil stew""",
    Kind.DRAIN: "drain strain skim",
    Kind.WAIT: "wait let leave allow rest cool chill refrigerate freeze marinate soak steep brew infuse",
    Kind.HANDLE: """turn switch light flip cover uncover close remove return reduce lower raise increase set check taste
        test discard move keep continue repeat use make start stop unplug store reserve push pull lift pick
        operate apply throw adjust replace slide invert tilt rotate loosen unmould unmold""",
    Kind.HEAT_ON: "preheat ignite",
    Kind.SERVE: "serve plate dish enjoy eat",
}
VERBS = {verb: kind for kind, verbs in _VERBS.items() for verb in verbs.split()}

#: Foods that are verbs only before a thing: "butter the tin", but "add the sugar and butter".
FOOD_VERBS = dict.fromkeys(("butter", "oil", "flour", "salt", "ice", "glaze", "frost"), Kind.ADD) | {"cream": Kind.MIX}

#: Cooking verbs that need a pan, and those that need a stove.
FRYING = ("fry", "saute", "sear")
ON_A_STOVE = (*FRYING, "simmer", "deglaze")

#: Verbs that are as often a thing or a quality: "salt and brown sugar", "flour, zest and juice".
ALSO_NOUNS = _words(
    """brown toast juice zest spray top plate dish roast grill microwave warm dry light layer line spoon cube quarter
    core pit skewer dust splash puree mash roll wrap steam heat cool dip stuff pound rub drop scoop ladle split skim
    extract slice peel mince barbecue rest lower test taste open clean pat press wipe
    tip empty score brush thread pipe shape dab husk slit sliver dollop pile heap pack squirt froth stew brew
    mould mold dot"""
)

#: Words that may open a sentence before "the", and are no verb, or only give advice.
NO_COMMAND = _words(
    """about after all also although and around as at because before between both but by except for from half however
    if in inside into just like maybe not now of on once only or otherwise over perhaps since so that then though
    through to under unless unlike until upon what when whenever where whether while with within without are be can
    do does has have is was were will would
    ask avoid begin buy calculate change consider consult consume customize decide determine ensure examine expect
    find follow imagine include know learn maintain monitor note notice pair read remember resist save see skip
    source substitute think try understand visit watch"""
)

#: Each thing that holds food, under the name of its family.
VESSELS = {
    name: family
    for family, names in {
        "bowl": "bowl basin",
        "pan": "pan skillet wok griddle frypan",
        "pot": "pot saucepan stockpot",
        "cup": "cup mug ramekin jug jar glass pitcher",
        "plate": "plate platter",
        "tray": "tray tin casserole",
        "blender": "blender processor mixer",
        "kettle": "kettle",
        "can": "can",
    }.items()
    for name in names.split()
}

#: Words that name no food: grammar, amounts, sizes, states and tools.
NOT_FOOD = _words(
    """a an the and or but of to in into on onto with without for from by at as over under up down out off about around
    until till when while once after before then now again more it its they them their this that these those you your is
    are be been has have will can should may if so not no all any some each both other another such very well just only
    one two three four five six seven eight nine ten half few little bit lot together aside back away through throughout
    cup tablespoon tbsp teaspoon tsp ounce oz pound lb gram g kg ml l litre liter pint quart inch cm mm pinch dash knob
    piece slice strip chunk cube clove handful amount degree f c second minute min hour time heaped
    small medium large big thin thick fine low high hot cold warm fresh frozen whole soft remaining rest same entire
    gently slowly finely thinly roughly lightly briefly carefully evenly completely thoroughly gradually approximately
    chopped sliced diced minced grated peeled cooked softened melted prepared using content mixture ingredient top side
    knife fork spoon spatula tong board cutting towel paper lid hand microwave safe non stick heat powder
    sharp kitchen everything inside size surface number heavy bottom nonstick generous
    middle centre center edge end base wedge ring round sprig bunch long wide deep shallow tall flat much
    further along across between every heatproof ovenproof coarsely tightly loosely quickly slightly firmly"""
)
