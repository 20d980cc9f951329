"""Everyday foods, and what can be done to each. The generator builds plain steps from them."""

_SHELVES = {
    "peeled": "onion, garlic, ginger, potatoes, sweet potato, carrots, cucumber, pumpkin, beetroot, avocado, apple, "
    "banana, orange, mango, pear, pineapple",
    "produce": "tomatoes, celery, bell pepper, chili peppers, lettuce, cabbage, spinach, broccoli, cauliflower, "
    "zucchini, eggplant, mushrooms, green beans, radish, leek, asparagus, lemon, lime, strawberries, grapes, "
    "vegetables",
    "herb": "green onions, parsley, cilantro, basil, mint, herbs, nuts, olives",
    "meat": "chicken, beef, pork, lamb, steak, ribs, bacon, ham, sausages, pepperoni, fish, salmon, tuna, shrimp, "
    "squid, crab, tofu",
    "mince": "ground meat, meatballs, dumplings",
    "staple": "rice, pasta, noodles, beans, lentils, chickpeas, peas, corn, oats, mussels",
    "egg": "eggs",
    "cheese": "cheese, parmesan, mozzarella, chocolate",
    "spread": "butter, mayonnaise, mustard, ketchup, jam, peanut butter, tomato sauce, yogurt",
    "liquid": "water, milk, cream, stock, wine, sauce, soup, coffee, tea, juice, batter",
    "drizzle": "oil, vinegar, soy sauce, dressing, honey, syrup",
    "powder": "flour, sugar, yeast, breadcrumbs, cereal",
    "seasoning": "salt, pepper, spices, chili powder, cinnamon, sesame seeds, raisins, berries",
    "bread": "bread, toast, buns, sandwich, pizza, pancakes, cake",
    "dough": "dough, tortilla, wrapper, seaweed",
    "salad": "salad",
}

#: Each food and its shelf.
FOODS = {food: shelf for shelf, foods in _SHELVES.items() for food in foods.split(", ")}

_SOLID = "peeled produce herb meat"
_LOOSE = f"{_SOLID} mince staple egg cheese spread liquid drizzle powder seasoning"

#: Each way of handling food, and the shelves that it makes sense for.
HANDLINGS = {
    handling: frozenset(shelves.split())
    for handling, shelves in {
        "wash the {}": "peeled produce staple",
        "peel the {}": "peeled egg",
        "chop the {}": _SOLID,
        "slice the {}": "peeled produce meat cheese bread dough",
        "grate the {}": "peeled cheese",
        "crack the {} into a bowl": "egg",
        "add the {} to the bowl": _LOOSE,
        "add the {} to the pan": _LOOSE,
        "add the {} to the pot": _LOOSE,
        "pour the {}": "liquid drizzle",
        "mix the {} in a bowl": f"{_LOOSE} salad dough",
        "whisk the {}": "egg liquid spread powder",
        "blend the {}": "peeled produce herb staple liquid",
        "knead the {}": "dough",
        "roll the {}": "dough mince",
        "spread the {}": "spread",
        "coat the {}": "meat mince",
        "season the {}": "meat mince produce salad",
        "sprinkle the {} on top": "herb cheese seasoning",
        "fry the {} in a pan": "peeled produce meat mince staple egg bread",
        "deep fry the {} in oil": "peeled meat mince dough",
        "boil the {} in a pot": "peeled produce meat mince staple egg liquid",
        "bake the {} in the oven": "peeled meat mince bread dough",
        "grill the {}": "produce meat bread",
        "drain the {}": "staple",
        "place the {} on a plate": "produce meat mince staple egg bread salad",
    }.items()
}

#: Foods that are also the name for others on their shelf.
GENERAL = frozenset({"vegetables", "herbs", "fish", "cheese", "sauce", "spices", "bread", "pasta", "dough", "beef"})
