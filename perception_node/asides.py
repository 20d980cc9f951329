"""What else a kitchen's camera sees. These compete with the recipe's steps, and together they are "none"."""

SCENES = (
    "a photo of an empty kitchen.",
    "a photo of an empty kitchen counter.",
    "a photo of a bare table seen from above.",
    "a photo of dishes and groceries left on a counter.",
    "a photo of a kitchen floor.",
    "a photo of a wall and cupboards.",
    "a photo of an empty sink.",
    "a photo of a person walking through a kitchen.",
    "a photo of a person standing in a room.",
    "a photo of idle hands resting on a table.",
    "a photo of a cat or a dog.",
    "a photo of a living room.",
    "a dark, blurry photo of nothing.",
)
"""Nobody is cooking."""

IDLING = ("waiting", "doing something")
"""Worded as steps are. Without these, a vaguely worded step would take every picture that has a hand in it."""

CHORES = (
    "wash dishes",
    "wash hands",
    "wash pan",
    "turn on tap",
    "wipe counter",
    "dry hands",
    "throw away rubbish",
    "open fridge",
    "open cupboard",
    "open drawer",
    "open dishwasher",
    "open jar",
    "open packet",
    "operate stove",
    "operate microwave",
    "take plate",
    "take pan",
    "take cutlery",
    "take bottle",
    "take food container",
    "take shopping bag",
    "take paper towel",
    "take sponge",
    "put down cup",
    "put down bowl",
    "read recipe",
    "use a phone",
    "drink from a glass",
    "eat a meal",
    "cut bread",
    "cut meat",
    "cut onion",
    "cut carrot",
    "peel potato",
    "crack egg",
    "fry meat",
    "spread butter",
    "pour water",
    "stir soup",
)
"""Worded as steps are. A chore does not compete with a recipe that has a step like it."""
