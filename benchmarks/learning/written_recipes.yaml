# Model-written recipes, each with its true order. They are training data for the order clues, and no advice on cooking.
---
name: guacamole
steps:
  - {id: 1, action: Halve 2 avocados}
  - {id: 2, action: Remove the stones from the avocados, after: [1]}
  - {id: 3, action: Scoop the avocado flesh into a bowl, after: [2]}
  - {id: 4, action: Mash the avocado with a fork, after: [3]}
  - {id: 5, action: Peel 1 small red onion}
  - {id: 6, action: Finely chop the onion, after: [5]}
  - {id: 7, action: Chop a handful of coriander}
  - {id: 8, action: Cut a lime in half}
  - {id: 9, action: Add the onion to the bowl, after: [4, 6]}
  - {id: 10, action: Add the coriander to the bowl, after: [4, 7]}
  - {id: 11, action: Squeeze the lime over the bowl, after: [4, 8]}
  - {id: 12, action: Add 1/2 tsp salt to the bowl, after: [4]}
  - {id: 13, action: Stir everything together, after: [9, 10, 11, 12]}
  - {id: 14, action: Serve with tortilla chips, after: [13]}
---
name: lentil soup
steps:
  - {id: 1, action: Rinse 1 cup of red lentils}
  - {id: 2, action: Dice 1 carrot}
  - {id: 3, action: Dice 2 celery sticks}
  - {id: 4, action: Heat 1 tbsp oil in a pot}
  - {id: 5, action: Add the carrot and celery to the pot, after: [2, 3, 4]}
  - {id: 6, action: "Cook for 5 minutes, stirring now and then", after: [5]}
  - {id: 7, action: Add the lentils to the pot, after: [1, 6]}
  - {id: 8, action: Add 1 tsp cumin to the pot, after: [6]}
  - {id: 9, action: Pour in 4 cups of stock, after: [6]}
  - {id: 10, action: Bring to a boil, after: [7, 8, 9]}
  - {id: 11, action: Cover and simmer for 20 minutes, after: [10]}
  - {id: 12, action: Blend the soup until smooth, after: [11]}
  - {id: 13, action: Ladle into bowls, after: [12]}
---
name: berry smoothie
steps:
  - {id: 1, action: Wash 6 strawberries}
  - {id: 2, action: Hull the strawberries, after: [1]}
  - {id: 3, action: Peel 1 mango}
  - {id: 4, action: Cut the mango into chunks, after: [3]}
  - {id: 5, action: Put the strawberries in the blender, after: [2]}
  - {id: 6, action: Put the mango in the blender, after: [4]}
  - {id: 7, action: Add 1/2 cup yogurt to the blender}
  - {id: 8, action: Add 4 ice cubes to the blender}
  - {id: 9, action: Put the lid on, after: [5, 6, 7, 8]}
  - {id: 10, action: Blend for 40 seconds, after: [9]}
  - {id: 11, action: Pour into a tall glass, after: [10]}
  - {id: 12, action: Garnish with a mint leaf, after: [11]}
---
name: quesadilla
steps:
  - {id: 1, action: Grate 1/2 cup of cheddar}
  - {id: 2, action: Drain 1/4 cup of black beans}
  - {id: 3, action: Lay a tortilla on a board}
  - {id: 4, action: Scatter the cheddar over half of the tortilla, after: [1, 3]}
  - {id: 5, action: Spoon the beans over the cheddar, after: [2, 4]}
  - {id: 6, action: Fold the tortilla in half, after: [5]}
  - {id: 7, action: Heat a skillet over medium heat}
  - {id: 8, action: Place the quesadilla in the skillet, after: [6, 7]}
  - {id: 9, action: Cook for 2 minutes, after: [8]}
  - {id: 10, action: Flip the quesadilla, after: [9]}
  - {id: 11, action: Cook for 2 more minutes until crisp, after: [10]}
  - {id: 12, action: Slide it onto a plate, after: [11]}
  - {id: 13, action: Cut into three wedges, after: [12]}
---
name: potato salad
steps:
  - {id: 1, action: Scrub 6 new potatoes}
  - {id: 2, action: Fill a saucepan with water}
  - {id: 3, action: Put the potatoes into the saucepan, after: [1, 2]}
  - {id: 4, action: Boil for 15 minutes, after: [3]}
  - {id: 5, action: Drain the potatoes, after: [4]}
  - {id: 6, action: Let them cool for 10 minutes, after: [5]}
  - {id: 7, action: Quarter the potatoes, after: [6]}
  - {id: 8, action: Take a large bowl}
  - {id: 9, action: Add 3 tbsp mayonnaise to the bowl, after: [8]}
  - {id: 10, action: Add 1 tsp mustard to the bowl, after: [8]}
  - {id: 11, action: Add 1 tsp vinegar to the bowl, after: [8]}
  - {id: 12, action: Whisk the dressing, after: [9, 10, 11]}
  - {id: 13, action: Snip some chives}
  - {id: 14, action: Fold the potatoes into the dressing, after: [7, 12]}
  - {id: 15, action: Sprinkle the chives on top, after: [13, 14]}
---
name: overnight oats
steps:
  - {id: 1, action: Take a clean jar}
  - {id: 2, action: Measure 1/2 cup oats into the jar, after: [1]}
  - {id: 3, action: Add 1 tbsp chia seeds to the jar, after: [1]}
  - {id: 4, action: Pour 2/3 cup almond milk into the jar, after: [1]}
  - {id: 5, action: Add 1 tsp maple syrup, after: [1]}
  - {id: 6, action: Stir well, after: [2, 3, 4, 5]}
  - {id: 7, action: Close the jar, after: [6]}
  - {id: 8, action: Refrigerate for 6 hours, after: [7]}
  - {id: 9, action: Slice half a pear}
  - {id: 10, action: Top the oats with the pear, after: [8, 9]}
---
name: baked salmon
steps:
  - {id: 1, action: Preheat the oven to 200 C}
  - {id: 2, action: Line a tray with foil}
  - {id: 3, action: Pat the salmon dry}
  - {id: 4, action: Place the salmon on the tray, after: [2, 3]}
  - {id: 5, action: Mince 1 clove of garlic}
  - {id: 6, action: Melt 1 tbsp butter in a small cup}
  - {id: 7, action: Stir the garlic into the butter, after: [5, 6]}
  - {id: 8, action: Brush the butter over the salmon, after: [4, 7]}
  - {id: 9, action: Season the salmon with salt, after: [4]}
  - {id: 10, action: Bake for 12 minutes, after: [1, 8, 9]}
  - {id: 11, action: Take the tray out of the oven, after: [10]}
  - {id: 12, action: Serve with a lemon wedge, after: [11]}
---
name: fried rice
steps:
  - {id: 1, action: Slice 2 spring onions}
  - {id: 2, action: Dice 1 slice of ham}
  - {id: 3, action: Crack an egg into a cup}
  - {id: 4, action: Beat the egg, after: [3]}
  - {id: 5, action: Heat 1 tbsp oil in a wok}
  - {id: 6, action: Pour the egg into the wok, after: [4, 5]}
  - {id: 7, action: Stir until it sets, after: [6]}
  - {id: 8, action: Add the ham to the wok, after: [2, 7]}
  - {id: 9, action: Add 1/4 cup peas to the wok, after: [7]}
  - {id: 10, action: Fry for 1 minute, after: [8, 9]}
  - {id: 11, action: Add 1 cup of cooked rice, after: [10]}
  - {id: 12, action: Drizzle 1 tbsp soy sauce over the rice, after: [11]}
  - {id: 13, action: Toss for 3 minutes, after: [12]}
  - {id: 14, action: Garnish with the spring onions, after: [1, 13]}
---
name: iced tea
steps:
  - {id: 1, action: Fill the kettle with 2 cups of water}
  - {id: 2, action: Boil the water, after: [1]}
  - {id: 3, action: Put 2 tea bags in a jug}
  - {id: 4, action: Pour the hot water over the tea bags, after: [2, 3]}
  - {id: 5, action: Steep for 5 minutes, after: [4]}
  - {id: 6, action: Discard the tea bags, after: [5]}
  - {id: 7, action: Stir in 1 tbsp honey, after: [6]}
  - {id: 8, action: Slice a lemon}
  - {id: 9, action: Fill a glass with ice}
  - {id: 10, action: Pour the tea into the glass, after: [7, 9]}
  - {id: 11, action: Add a lemon slice to the glass, after: [8, 10]}
---
name: coleslaw
steps:
  - {id: 1, action: Remove the outer leaves of 1/4 cabbage}
  - {id: 2, action: Shred the cabbage, after: [1]}
  - {id: 3, action: Peel 1 carrot}
  - {id: 4, action: Grate the carrot, after: [3]}
  - {id: 5, action: Core 1 apple}
  - {id: 6, action: Cut the apple into matchsticks, after: [5]}
  - {id: 7, action: "Combine the cabbage, carrot and apple in a large bowl", after: [2, 4, 6]}
  - {id: 8, action: "In a small bowl, add 2 tbsp sour cream"}
  - {id: 9, action: Add 1 tsp sugar to the sour cream, after: [8]}
  - {id: 10, action: Add 1 tsp cider vinegar to the sour cream, after: [8]}
  - {id: 11, action: Mix the dressing until smooth, after: [9, 10]}
  - {id: 12, action: Pour the dressing over the vegetables, after: [7, 11]}
  - {id: 13, action: Toss to coat, after: [12]}
  - {id: 14, action: Chill for 15 minutes, after: [13]}
---
name: hummus
steps:
  - {id: 1, action: Open a can of chickpeas}
  - {id: 2, action: Drain the chickpeas, after: [1]}
  - {id: 3, action: Rinse the chickpeas, after: [2]}
  - {id: 4, action: Peel a garlic clove}
  - {id: 5, action: Add the chickpeas to the food processor, after: [3]}
  - {id: 6, action: Add the garlic to the food processor, after: [4]}
  - {id: 7, action: Add 2 tbsp tahini to the food processor}
  - {id: 8, action: Add 1 tbsp lemon juice to the food processor}
  - {id: 9, action: Process for 1 minute, after: [5, 6, 7, 8]}
  - {id: 10, action: Scrape down the sides, after: [9]}
  - {id: 11, action: Process again until creamy, after: [10]}
  - {id: 12, action: Transfer the hummus to a dish, after: [11]}
  - {id: 13, action: Drizzle with olive oil, after: [12]}
  - {id: 14, action: Dust with paprika, after: [12]}
---
name: blt
steps:
  - {id: 1, action: Lay 3 rashers of bacon in a frying pan}
  - {id: 2, action: Fry the bacon for 3 minutes a side, after: [1]}
  - {id: 3, action: Drain the bacon on kitchen paper, after: [2]}
  - {id: 4, action: Toast 2 slices of bread}
  - {id: 5, action: Wash 2 lettuce leaves}
  - {id: 6, action: Slice 1 tomato}
  - {id: 7, action: Spread mayonnaise on the toast, after: [4]}
  - {id: 8, action: Put the lettuce on one slice, after: [5, 7]}
  - {id: 9, action: Arrange the tomato on the lettuce, after: [6, 8]}
  - {id: 10, action: Lay the bacon on the tomato, after: [3, 9]}
  - {id: 11, action: Cover with the second slice, after: [10]}
  - {id: 12, action: Cut the sandwich diagonally, after: [11]}
---
name: macaroni cheese
steps:
  - {id: 1, action: Bring a pot of water to a boil}
  - {id: 2, action: Add 1 cup macaroni to the pot, after: [1]}
  - {id: 3, action: Cook the macaroni for 8 minutes, after: [2]}
  - {id: 4, action: Drain the macaroni, after: [3]}
  - {id: 5, action: Grate 1 cup of gruyere}
  - {id: 6, action: Melt 1 tbsp butter in a pan}
  - {id: 7, action: Stir 1 tbsp flour into the butter, after: [6]}
  - {id: 8, action: Slowly whisk in 1 cup milk, after: [7]}
  - {id: 9, action: Simmer until the sauce thickens, after: [8]}
  - {id: 10, action: Add the gruyere to the sauce, after: [5, 9]}
  - {id: 11, action: Add a pinch of nutmeg to the sauce, after: [9]}
  - {id: 12, action: Stir until melted, after: [10, 11]}
  - {id: 13, action: Mix the macaroni into the sauce, after: [4, 12]}
  - {id: 14, action: Serve hot, after: [13]}
---
name: fruit skewers
steps:
  - {id: 1, action: Soak 4 wooden skewers}
  - {id: 2, action: Peel a kiwi}
  - {id: 3, action: Cut the kiwi into rounds, after: [2]}
  - {id: 4, action: Cube a slice of melon}
  - {id: 5, action: Rinse 8 grapes}
  - {id: 6, action: "Thread the kiwi, melon and grapes onto the skewers", after: [1, 3, 4, 5]}
  - {id: 7, action: Break 50 g chocolate into a bowl}
  - {id: 8, action: Microwave the chocolate for 30 seconds, after: [7]}
  - {id: 9, action: Stir the chocolate, after: [8]}
  - {id: 10, action: Drizzle the chocolate over the skewers, after: [6, 9]}
  - {id: 11, action: Leave to set for 5 minutes, after: [10]}
---
name: chicken curry
steps:
  - {id: 1, action: Cut 1 chicken breast into cubes}
  - {id: 2, action: Put the chicken in a bowl, after: [1]}
  - {id: 3, action: Add 2 tbsp yogurt to the bowl, after: [2]}
  - {id: 4, action: Add 1 tsp turmeric to the bowl, after: [2]}
  - {id: 5, action: Mix until the chicken is coated, after: [3, 4]}
  - {id: 6, action: Marinate for 10 minutes, after: [5]}
  - {id: 7, action: Chop 1 onion}
  - {id: 8, action: Grate 1 inch of ginger}
  - {id: 9, action: Heat 2 tbsp ghee in a pan}
  - {id: 10, action: Saute the onion until golden, after: [7, 9]}
  - {id: 11, action: Add the ginger and cook for 1 minute, after: [8, 10]}
  - {id: 12, action: Add the chicken to the pan, after: [6, 11]}
  - {id: 13, action: Brown it on all sides, after: [12]}
  - {id: 14, action: Pour in 1/2 cup coconut milk, after: [13]}
  - {id: 15, action: Simmer covered for 10 minutes, after: [14]}
  - {id: 16, action: Turn off the heat, after: [15]}
---
name: couscous
steps:
  - {id: 1, action: Put 1/2 cup couscous in a bowl}
  - {id: 2, action: Pour 1/2 cup boiling water over the couscous, after: [1]}
  - {id: 3, action: Cover the bowl with a plate, after: [2]}
  - {id: 4, action: Wait 5 minutes, after: [3]}
  - {id: 5, action: Fluff with a fork, after: [4]}
  - {id: 6, action: Chop 4 dried apricots}
  - {id: 7, action: Chop 1 tbsp parsley}
  - {id: 8, action: Toast 1 tbsp almonds in a dry pan}
  - {id: 9, action: Add the apricots to the couscous, after: [5, 6]}
  - {id: 10, action: Add the parsley to the couscous, after: [5, 7]}
  - {id: 11, action: Add the almonds to the couscous, after: [5, 8]}
  - {id: 12, action: Season with 1/4 tsp salt, after: [5]}
  - {id: 13, action: Mix gently, after: [9, 10, 11, 12]}
---
name: scones
steps:
  - {id: 1, action: Preheat the oven to 220 C}
  - {id: 2, action: Grease a baking sheet}
  - {id: 3, action: Sift 2 cups flour into a mixing bowl}
  - {id: 4, action: Add 2 tsp baking powder to the bowl, after: [3]}
  - {id: 5, action: Add 2 tbsp sugar to the bowl, after: [3]}
  - {id: 6, action: Cube 50 g cold butter}
  - {id: 7, action: Rub the butter into the flour, after: [4, 5, 6]}
  - {id: 8, action: Pour in 2/3 cup milk, after: [7]}
  - {id: 9, action: Knead briefly into a dough, after: [8]}
  - {id: 10, action: Roll out the dough, after: [9]}
  - {id: 11, action: Cut out 8 rounds, after: [10]}
  - {id: 12, action: Place the rounds on the baking sheet, after: [2, 11]}
  - {id: 13, action: Bake for 12 minutes, after: [1, 12]}
  - {id: 14, action: Cool on a rack, after: [13]}
---
name: miso soup
steps:
  - {id: 1, action: Soak 1 tbsp wakame in a cup of water}
  - {id: 2, action: Drain the wakame, after: [1]}
  - {id: 3, action: Thinly slice 1 scallion}
  - {id: 4, action: Pour 2 cups dashi into a saucepan}
  - {id: 5, action: Heat until it steams, after: [4]}
  - {id: 6, action: Put 1 tbsp miso in a small bowl}
  - {id: 7, action: Ladle some hot dashi into the small bowl, after: [5, 6]}
  - {id: 8, action: Whisk until the miso dissolves, after: [7]}
  - {id: 9, action: Pour the miso back into the saucepan, after: [8]}
  - {id: 10, action: Add the wakame to the saucepan, after: [2, 9]}
  - {id: 11, action: Warm through for 1 minute, after: [10]}
  - {id: 12, action: Pour the soup into a serving bowl, after: [11]}
  - {id: 13, action: Top with the scallion, after: [3, 12]}
---
name: devilled eggs
steps:
  - {id: 1, action: Place 3 eggs in a pot of water}
  - {id: 2, action: Boil the eggs for 10 minutes, after: [1]}
  - {id: 3, action: Fill a bowl with iced water}
  - {id: 4, action: Move the eggs to the iced water, after: [2, 3]}
  - {id: 5, action: Peel the eggs, after: [4]}
  - {id: 6, action: Halve the eggs lengthwise, after: [5]}
  - {id: 7, action: Scoop the yolks into a cup, after: [6]}
  - {id: 8, action: Add 1 tbsp mayonnaise to the cup, after: [7]}
  - {id: 9, action: Add a dash of hot sauce to the cup, after: [7]}
  - {id: 10, action: Add a pinch of salt to the cup, after: [7]}
  - {id: 11, action: Mash until smooth, after: [8, 9, 10]}
  - {id: 12, action: Spoon the filling into the whites, after: [11]}
  - {id: 13, action: Sprinkle with dill, after: [12]}
---
name: burger
steps:
  - {id: 1, action: Put 150 g minced beef in a bowl}
  - {id: 2, action: Season the beef with 1/4 tsp salt, after: [1]}
  - {id: 3, action: Season the beef with 1/4 tsp pepper, after: [1]}
  - {id: 4, action: Work the seasoning in by hand, after: [2, 3]}
  - {id: 5, action: Shape the beef into a patty, after: [4]}
  - {id: 6, action: Heat a griddle on high}
  - {id: 7, action: Sear the patty for 4 minutes, after: [5, 6]}
  - {id: 8, action: Turn the patty over, after: [7]}
  - {id: 9, action: Lay a slice of cheese on the patty, after: [8]}
  - {id: 10, action: Split a bun}
  - {id: 11, action: Spread ketchup on the bottom half of the bun, after: [10]}
  - {id: 12, action: Slice a gherkin}
  - {id: 13, action: Set the patty on the bun, after: [9, 11]}
  - {id: 14, action: Top with the gherkin, after: [12, 13]}
  - {id: 15, action: Close the bun, after: [14]}
