# Model-written recipes, each with its true order. Nothing is trained or tuned on them, and they are no advice on cooking.
---
name: poha
steps:
  - {id: 1, action: Put 1 cup of flattened rice in a sieve}
  - {id: 2, action: Rinse the rice under running water, after: [1]}
  - {id: 3, action: Leave it to drain for 5 minutes, after: [2]}
  - {id: 4, action: Peel 1 medium onion}
  - {id: 5, action: Chop the onion finely, after: [4]}
  - {id: 6, action: Slit 2 green chillies}
  - {id: 7, action: Heat 1 tbsp oil in a kadai over a medium flame}
  - {id: 8, action: "When the oil is hot, add 1/2 tsp mustard seeds", after: [7]}
  - {id: 9, action: "Once the seeds splutter, add 2 tbsp peanuts", after: [8]}
  - {id: 10, action: Fry until the peanuts turn golden, after: [9]}
  - {id: 11, action: Add the chopped onion to the kadai, after: [5, 10]}
  - {id: 12, action: Add the chillies to the kadai, after: [6, 10]}
  - {id: 13, action: Add 6 curry leaves to the kadai, after: [10]}
  - {id: 14, action: Saute for 2-3 minutes until the onion is soft, after: [11, 12, 13]}
  - {id: 15, action: Add 1/4 tsp turmeric, after: [14]}
  - {id: 16, action: Add salt to taste, after: [14]}
  - {id: 17, action: Add the drained rice, after: [3, 14]}
  - {id: 18, action: Toss gently until everything is yellow, after: [15, 16, 17]}
  - {id: 19, action: Cover with a lid and steam for 2 minutes, after: [18]}
  - {id: 20, action: Take the kadai off the heat, after: [19]}
  - {id: 21, action: Garnish with 1 tbsp coriander, after: [20]}
  - {id: 22, action: Squeeze half a lemon over it, after: [20]}
---
name: porridge
steps:
  - {id: 1, action: Take a large microwavable bowl}
  - {id: 2, action: Measure 1/2 cup rolled oats into the bowl, after: [1]}
  - {id: 3, action: Pour 1 cup of milk into the bowl, after: [1]}
  - {id: 4, action: Add a pinch of salt to the bowl, after: [1]}
  - {id: 5, action: Stir the contents of the bowl, after: [2, 3, 4]}
  - {id: 6, action: "Microwave the bowl, uncovered, for 90 seconds", after: [5]}
  - {id: 7, action: Stir the oats again, after: [6]}
  - {id: 8, action: Microwave for another 45 seconds, after: [7]}
  - {id: 9, action: Let the porridge stand for 1 minute, after: [8]}
  - {id: 10, action: Peel 1 banana}
  - {id: 11, action: Slice the banana into coins, after: [10]}
  - {id: 12, action: Arrange the banana slices on the porridge, after: [9, 11]}
  - {id: 13, action: Drizzle 1 tsp honey over the porridge, after: [9]}
  - {id: 14, action: Dust with a little cinnamon, after: [9]}
---
name: masala chai
steps:
  - {id: 1, action: Peel a 1 inch piece of ginger}
  - {id: 2, action: Crush the ginger in a mortar, after: [1]}
  - {id: 3, action: Crack open 3 cardamom pods}
  - {id: 4, action: Pour 1 cup of water into a saucepan}
  - {id: 5, action: Add the crushed ginger to the water, after: [2, 4]}
  - {id: 6, action: Add the cardamom to the water, after: [3, 4]}
  - {id: 7, action: Add 2 cloves to the water, after: [4]}
  - {id: 8, action: Bring the water to a boil, after: [5, 6, 7]}
  - {id: 9, action: Add 2 tsp tea leaves, after: [8]}
  - {id: 10, action: Simmer for 2 minutes, after: [9]}
  - {id: 11, action: Add 1/2 cup milk to the saucepan, after: [10]}
  - {id: 12, action: Add 2 tsp sugar to the saucepan, after: [10]}
  - {id: 13, action: Boil until the tea rises to the rim, after: [11, 12]}
  - {id: 14, action: Switch off the stove, after: [13]}
  - {id: 15, action: Hold a strainer over a cup}
  - {id: 16, action: Strain the tea into the cup, after: [14, 15]}
  - {id: 17, action: Discard the leaves left in the strainer, after: [16]}
---
name: garlic prawns
steps:
  - {id: 1, action: Thaw 200 g frozen prawns in cold water}
  - {id: 2, action: Shell and devein the prawns, after: [1]}
  - {id: 3, action: Pat the prawns dry with kitchen paper, after: [2]}
  - {id: 4, action: Season the prawns with 1/4 tsp salt, after: [3]}
  - {id: 5, action: Season the prawns with 1/4 tsp paprika, after: [3]}
  - {id: 6, action: Peel 3 garlic cloves}
  - {id: 7, action: Mince the garlic, after: [6]}
  - {id: 8, action: Chop 1 tbsp parsley}
  - {id: 9, action: Melt 1 tbsp butter in a frying pan over medium-high heat}
  - {id: 10, action: Add the minced garlic to the pan, after: [7, 9]}
  - {id: 11, action: Stir for 30 seconds until fragrant, after: [10]}
  - {id: 12, action: Lay the prawns in the pan in a single layer, after: [4, 5, 11]}
  - {id: 13, action: Sear for 2 minutes without moving them, after: [12]}
  - {id: 14, action: Turn each prawn, after: [13]}
  - {id: 15, action: Continue cooking until they are pink and opaque, after: [14]}
  - {id: 16, action: Remove the pan from the heat, after: [15]}
  - {id: 17, action: Sprinkle the parsley over the prawns, after: [8, 16]}
  - {id: 18, action: Squeeze 1 lemon wedge over the prawns, after: [16]}
  - {id: 19, action: Transfer to a serving dish, after: [17, 18]}
---
name: mango lassi
steps:
  - {id: 1, action: Peel 1 ripe mango}
  - {id: 2, action: Cut the flesh away from the stone, after: [1]}
  - {id: 3, action: Cube the mango flesh, after: [2]}
  - {id: 4, action: Put the mango cubes in a blender jar, after: [3]}
  - {id: 5, action: Add 1 cup of yogurt to the blender}
  - {id: 6, action: Add 1/4 cup cold milk to the blender}
  - {id: 7, action: Add 1 tbsp sugar to the blender}
  - {id: 8, action: Add 3 ice cubes to the blender}
  - {id: 9, action: Fit the lid on the blender, after: [4, 5, 6, 7, 8]}
  - {id: 10, action: Blitz for 40 seconds until smooth, after: [9]}
  - {id: 11, action: Rinse a tall glass}
  - {id: 12, action: Pour the lassi into the glass, after: [10, 11]}
  - {id: 13, action: Chop 4 pistachios}
  - {id: 14, action: Decorate the lassi with the pistachios, after: [12, 13]}
---
name: spaghetti aglio e olio
steps:
  - {id: 1, action: Fill a large pot with water}
  - {id: 2, action: Bring the pot to a rolling boil, after: [1]}
  - {id: 3, action: Salt the water with 1 tbsp salt, after: [2]}
  - {id: 4, action: Drop 100 g spaghetti into the pot, after: [3]}
  - {id: 5, action: Cook the spaghetti for 8 minutes, after: [4]}
  - {id: 6, action: Peel 4 cloves of garlic}
  - {id: 7, action: Slice the garlic thinly, after: [6]}
  - {id: 8, action: Warm 3 tbsp olive oil in a skillet on low heat}
  - {id: 9, action: Add the garlic to the skillet, after: [7, 8]}
  - {id: 10, action: Add 1/2 tsp chilli flakes to the skillet, after: [8]}
  - {id: 11, action: Let the garlic sizzle until pale gold, after: [9, 10]}
  - {id: 12, action: Reserve 1/4 cup of the pasta water, after: [5]}
  - {id: 13, action: Drain the spaghetti, after: [12]}
  - {id: 14, action: Tip the spaghetti into the skillet, after: [11, 13]}
  - {id: 15, action: Add the reserved water to the skillet, after: [11, 12]}
  - {id: 16, action: Toss for 1 minute until glossy, after: [14, 15]}
  - {id: 17, action: Turn off the heat, after: [16]}
  - {id: 18, action: Grate parmesan over the pasta, after: [17]}
  - {id: 19, action: Serve at once, after: [18]}
---
name: chickpea chaat
steps:
  - {id: 1, action: Drain 1 can of chickpeas}
  - {id: 2, action: Rinse the chickpeas well, after: [1]}
  - {id: 3, action: Transfer the chickpeas to a medium bowl, after: [2]}
  - {id: 4, action: Peel 1 boiled potato}
  - {id: 5, action: Cut the potato into small cubes, after: [4]}
  - {id: 6, action: Finely chop 1/2 onion}
  - {id: 7, action: Deseed 1 tomato}
  - {id: 8, action: Chop the tomato, after: [7]}
  - {id: 9, action: Add the potato cubes to the bowl, after: [3, 5]}
  - {id: 10, action: Add the onion to the bowl, after: [3, 6]}
  - {id: 11, action: Add the tomato to the bowl, after: [3, 8]}
  - {id: 12, action: Add 1 tsp chaat masala to the bowl, after: [3]}
  - {id: 13, action: Add 1/4 tsp chilli powder to the bowl, after: [3]}
  - {id: 14, action: Add 1/4 tsp black salt to the bowl, after: [3]}
  - {id: 15, action: Juice half a lime}
  - {id: 16, action: Add the lime juice to the bowl, after: [3, 15]}
  - {id: 17, action: Mix all the ingredients thoroughly, after: [9, 10, 11, 12, 13, 14, 16]}
  - {id: 18, action: Taste and adjust the seasoning, after: [17]}
  - {id: 19, action: Divide between 2 small cups, after: [18]}
  - {id: 20, action: Finish with 1 tbsp sev, after: [19]}
---
name: apple crumble cup
steps:
  - {id: 1, action: Peel 1 apple}
  - {id: 2, action: Core the apple, after: [1]}
  - {id: 3, action: Chop the apple into small chunks, after: [2]}
  - {id: 4, action: Grease a ramekin with butter}
  - {id: 5, action: Put the apple chunks in the ramekin, after: [3, 4]}
  - {id: 6, action: Sprinkle 1/4 tsp cinnamon on the apple, after: [5]}
  - {id: 7, action: Sprinkle 1 tsp sugar on the apple, after: [5]}
  - {id: 8, action: Microwave the ramekin for 1 minute, after: [6, 7]}
  - {id: 9, action: "In a separate bowl, add 2 tbsp flour"}
  - {id: 10, action: Add 2 tbsp oats to the bowl}
  - {id: 11, action: Add 1 tbsp brown sugar to the bowl}
  - {id: 12, action: Add 1 tbsp cold butter to the bowl}
  - {id: 13, action: Rub with your fingertips until it looks like breadcrumbs, after: [9, 10, 11, 12]}
  - {id: 14, action: Spoon the crumble over the softened apple, after: [8, 13]}
  - {id: 15, action: Microwave again for 90 seconds, after: [14]}
  - {id: 16, action: Set aside for 2 minutes to cool, after: [15]}
  - {id: 17, action: Serve with a scoop of ice cream, after: [16]}
---
name: paneer tikka skewers
steps:
  - {id: 1, action: Soak 4 wooden skewers in water}
  - {id: 2, action: Cut 200 g paneer into cubes}
  - {id: 3, action: Cut 1 bell pepper into squares}
  - {id: 4, action: Whisk 1/2 cup thick yogurt in a bowl until smooth}
  - {id: 5, action: Add 1 tsp ginger paste to the yogurt, after: [4]}
  - {id: 6, action: Add 1 tsp garam masala to the yogurt, after: [4]}
  - {id: 7, action: Add 1/2 tsp salt to the yogurt, after: [4]}
  - {id: 8, action: Mix the marinade well, after: [5, 6, 7]}
  - {id: 9, action: Add the paneer to the marinade, after: [2, 8]}
  - {id: 10, action: Add the pepper squares to the marinade, after: [3, 8]}
  - {id: 11, action: Turn the pieces gently to coat them, after: [9, 10]}
  - {id: 12, action: Marinate in the fridge for 15 minutes, after: [11]}
  - {id: 13, action: Thread the paneer and pepper onto the skewers, after: [1, 12]}
  - {id: 14, action: Heat a griddle over a high flame}
  - {id: 15, action: Drizzle 2 tsp oil on the griddle, after: [14]}
  - {id: 16, action: Place the skewers on the griddle, after: [13, 15]}
  - {id: 17, action: "Grill for 6 minutes, rotating every so often", after: [16]}
  - {id: 18, action: Remove the skewers to a platter, after: [17]}
  - {id: 19, action: Sprinkle with chaat masala, after: [18]}
---
name: steamed green beans
steps:
  - {id: 1, action: Wash 200 g green beans}
  - {id: 2, action: Snap the ends off the beans, after: [1]}
  - {id: 3, action: Put the beans in a microwave-safe dish, after: [2]}
  - {id: 4, action: Add 2 tbsp water to the dish}
  - {id: 5, action: Cover the dish with cling film, after: [3, 4]}
  - {id: 6, action: Pierce the film a few times, after: [5]}
  - {id: 7, action: Microwave on high for 3 minutes, after: [6]}
  - {id: 8, action: "Peel back the film, keeping clear of the steam", after: [7]}
  - {id: 9, action: Pour off the water, after: [8]}
  - {id: 10, action: Toast 1 tsp sesame seeds in a pan until they pop}
  - {id: 11, action: "In a small cup, add 1 tbsp soy sauce"}
  - {id: 12, action: Add 1 tsp sesame oil to the cup}
  - {id: 13, action: Grate 1/2 tsp ginger into the cup}
  - {id: 14, action: Whisk the sauce together, after: [11, 12, 13]}
  - {id: 15, action: Pour the sauce over the beans, after: [9, 14]}
  - {id: 16, action: Toss to coat, after: [15]}
  - {id: 17, action: Sprinkle the sesame seeds on top, after: [10, 16]}
---
name: chocolate dipped strawberries
steps:
  - {id: 1, action: Rinse 8 strawberries}
  - {id: 2, action: Pat them completely dry, after: [1]}
  - {id: 3, action: Line a tray with baking paper}
  - {id: 4, action: Break 100 g dark chocolate into pieces}
  - {id: 5, action: Put the pieces in a glass bowl, after: [4]}
  - {id: 6, action: Add 1 tsp coconut oil to the bowl}
  - {id: 7, action: Microwave for 30 seconds, after: [5, 6]}
  - {id: 8, action: Stir the chocolate, after: [7]}
  - {id: 9, action: Microwave for 20 seconds more, after: [8]}
  - {id: 10, action: Stir until smooth and glossy, after: [9]}
  - {id: 11, action: Crush 6 hazelnuts with a rolling pin}
  - {id: 12, action: Dip each strawberry in the chocolate, after: [2, 10]}
  - {id: 13, action: Let the excess drip off, after: [12]}
  - {id: 14, action: Roll the tips in the hazelnuts, after: [11, 13]}
  - {id: 15, action: Lay the strawberries on the tray, after: [3, 14]}
  - {id: 16, action: Refrigerate for 15 minutes until set, after: [15]}
---
name: smoked salmon bagel
steps:
  - {id: 1, action: Split a bagel with a bread knife}
  - {id: 2, action: Toast both halves, after: [1]}
  - {id: 3, action: Put 3 tbsp cream cheese in a small bowl}
  - {id: 4, action: Chop 1 tsp of dill}
  - {id: 5, action: Zest half a lemon}
  - {id: 6, action: Add the dill to the cream cheese, after: [3, 4]}
  - {id: 7, action: Add the lemon zest to the cream cheese, after: [3, 5]}
  - {id: 8, action: Stir the cream cheese until it is even, after: [6, 7]}
  - {id: 9, action: Spread the cream cheese on the bottom half, after: [2, 8]}
  - {id: 10, action: Drape 2 slices of smoked salmon over it, after: [9]}
  - {id: 11, action: Cut 3 thin rings of red onion}
  - {id: 12, action: Drain 1 tsp capers}
  - {id: 13, action: Put the onion rings on the salmon, after: [10, 11]}
  - {id: 14, action: Put the capers on the salmon, after: [10, 12]}
  - {id: 15, action: Press the top half on, after: [13, 14]}
  - {id: 16, action: Secure with a toothpick, after: [15]}
  - {id: 17, action: Wipe the knife clean, after: [1]}
  - {id: 18, action: Cut the bagel in two, after: [16, 17]}
