# Model-written recipes, each with its true order. They are training data for the order networks, and no advice on cooking.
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
---
name: microwave risotto
steps:
  - {id: 1, action: Finely chop 1/4 of an onion}
  - {id: 2, action: Put 1 tbsp butter in a deep microwave-safe bowl}
  - {id: 3, action: Add the chopped onion to the bowl, after: [1]}
  - {id: 4, action: Microwave the bowl for 1 minute (the onion should look glassy), after: [2, 3]}
  - {id: 5, action: Measure 1/3 cup of arborio rice and add it to the bowl, after: [4]}
  - {id: 6, action: Pour 1 cup of stock into the bowl, after: [4]}
  - {id: 7, action: Stir the contents of the bowl, after: [5, 6]}
  - {id: 8, action: Cover the bowl with a plate, after: [7]}
  - {id: 9, action: Microwave at half power for 8 minutes, after: [8]}
  - {id: 10, action: Add 2 tbsp frozen peas to the bowl, after: [9]}
  - {id: 11, action: Microwave for 2 more minutes, after: [10]}
  - {id: 12, action: Grate 2 tbsp of parmesan}
  - {id: 13, action: Stir the parmesan into the rice, after: [11, 12]}
  - {id: 14, action: Let it sit for 2 minutes before serving, after: [13]}
---
name: lemon rice
steps:
  - {id: 1, action: Heat 2 tsp oil in a pan over medium heat}
  - {id: 2, action: Add 1/2 tsp mustard seeds to the pan, after: [1]}
  - {id: 3, action: Add 1 tsp split lentils to the pan, after: [1]}
  - {id: 4, action: Wait until the seeds begin to crackle, after: [2, 3]}
  - {id: 5, action: Slice 1 green chilli}
  - {id: 6, action: Mince 1/2 inch of ginger}
  - {id: 7, action: Add the chilli to the pan, after: [4, 5]}
  - {id: 8, action: Add the ginger to the pan, after: [4, 6]}
  - {id: 9, action: Add 8 cashews to the pan, after: [4]}
  - {id: 10, action: "Saute for 1 minute, or until the cashews are golden", after: [7, 8, 9]}
  - {id: 11, action: Add 1/4 tsp turmeric to the pan, after: [10]}
  - {id: 12, action: Turn off the heat, after: [11]}
  - {id: 13, action: Add 2 cups of cooked rice to the pan, after: [12]}
  - {id: 14, action: Add 1/2 tsp salt to the pan, after: [12]}
  - {id: 15, action: Squeeze 1 lemon into the pan, after: [12]}
  - {id: 16, action: Mix well so that the rice is evenly coloured, after: [13, 14, 15]}
  - {id: 17, action: Transfer to a serving bowl, after: [16]}
---
name: ants on a log
steps:
  - {id: 1, action: Rinse 3 celery stalks}
  - {id: 2, action: Gently dry the stalks with a paper towel, after: [1]}
  - {id: 3, action: Trim both ends of each stalk, after: [2]}
  - {id: 4, action: Cut the stalks into 3 inch lengths, after: [3]}
  - {id: 5, action: Open the jar of peanut butter}
  - {id: 6, action: Use a butter knife to scoop out some peanut butter, after: [5]}
  - {id: 7, action: Fill the hollow of each piece with the peanut butter, after: [4, 6]}
  - {id: 8, action: Clean the knife by wiping it with a paper towel, after: [7]}
  - {id: 9, action: Press 4 raisins into each piece, after: [7]}
  - {id: 10, action: Arrange the pieces on a plate, after: [9]}
---
name: cafetiere tea latte
steps:
  - {id: 1, action: Measure 8 oz of cold water}
  - {id: 2, action: Transfer the water to a kettle, after: [1]}
  - {id: 3, action: "Boil the water (meanwhile, get the pot ready)", after: [2]}
  - {id: 4, action: Weigh 5 grams of loose black tea}
  - {id: 5, action: Tip the tea into the cafetiere, after: [4]}
  - {id: 6, action: Check that the water has cooled to about 95 C, after: [3]}
  - {id: 7, action: Pour the water over the tea, after: [5, 6]}
  - {id: 8, action: Leave to brew for 4 minutes, after: [7]}
  - {id: 9, action: Push the plunger down slowly, after: [8]}
  - {id: 10, action: Pour 1/2 cup of milk into a microwave-safe jug}
  - {id: 11, action: Microwave the milk for 45 seconds, after: [10]}
  - {id: 12, action: Froth the milk with a small whisk, after: [11]}
  - {id: 13, action: Pour the tea into a mug, after: [9]}
  - {id: 14, action: Top the tea with the frothed milk, after: [12, 13]}
  - {id: 15, action: Rinse out the cafetiere, after: [13]}
---
name: pitta pizza
steps:
  - {id: 1, action: Preheat the oven to 200 C}
  - {id: 2, action: Place 1 pitta on a baking sheet}
  - {id: 3, action: Spread 2 tbsp passata over the pitta, after: [2]}
  - {id: 4, action: Slice 3 mushrooms}
  - {id: 5, action: Slice 1/4 green pepper into strips}
  - {id: 6, action: Tear 1/2 ball of mozzarella}
  - {id: 7, action: Put the mushrooms on the pitta, after: [3, 4]}
  - {id: 8, action: Put the pepper strips on the pitta, after: [3, 5]}
  - {id: 9, action: Dot the mozzarella over the pitta, after: [3, 6]}
  - {id: 10, action: Sprinkle a pinch of oregano over it, after: [3]}
  - {id: 11, action: "Bake for 8 minutes, until the cheese has melted", after: [1, 7, 8, 9, 10]}
  - {id: 12, action: Take the sheet out with oven gloves, after: [11]}
  - {id: 13, action: Turn off the oven, after: [11]}
  - {id: 14, action: Cut the pizza into quarters, after: [12]}
---
name: waldorf salad
steps:
  - {id: 1, action: Core 1 apple}
  - {id: 2, action: Cut the apple into cubes, after: [1]}
  - {id: 3, action: Slice 2 sticks of celery}
  - {id: 4, action: Halve 10 grapes}
  - {id: 5, action: Chop 1/4 cup of walnuts}
  - {id: 6, action: Take a large mixing bowl}
  - {id: 7, action: Add 3 tbsp mayonnaise to the bowl, after: [6]}
  - {id: 8, action: Add 1 tsp lemon juice to the bowl, after: [6]}
  - {id: 9, action: Add 1/4 tsp salt to the bowl, after: [6]}
  - {id: 10, action: Whisk the contents of the bowl, after: [7, 8, 9]}
  - {id: 11, action: Add the apple to the bowl, after: [2, 10]}
  - {id: 12, action: Add the celery to the bowl, after: [3, 10]}
  - {id: 13, action: Add the grapes to the bowl, after: [4, 10]}
  - {id: 14, action: Add the walnuts to the bowl, after: [5, 10]}
  - {id: 15, action: Fold everything together until coated, after: [11, 12, 13, 14]}
  - {id: 16, action: Lay 2 lettuce leaves on a plate}
  - {id: 17, action: Spoon the salad onto the leaves, after: [15, 16]}
---
name: cinnamon toast
steps:
  - {id: 1, action: "In a small bowl, add 2 tbsp soft butter"}
  - {id: 2, action: Add 1 tbsp sugar to the bowl}
  - {id: 3, action: Add 1 tsp cinnamon to the bowl}
  - {id: 4, action: Add 2 drops of vanilla extract to the bowl}
  - {id: 5, action: Mash with a fork into a smooth paste, after: [1, 2, 3, 4]}
  - {id: 6, action: Cut 2 thick slices from the loaf}
  - {id: 7, action: "Spread the paste on the slices, right to the edges", after: [5, 6]}
  - {id: 8, action: Turn on the grill}
  - {id: 9, action: Put the slices under the grill, after: [7, 8]}
  - {id: 10, action: "Watch until the sugar bubbles, about 2 minutes", after: [9]}
  - {id: 11, action: Move the toast to a plate, after: [10]}
  - {id: 12, action: Cut each slice into fingers, after: [11]}
---
name: cabbage stir fry
steps:
  - {id: 1, action: Shred 1/4 of a cabbage}
  - {id: 2, action: Peel 1 carrot}
  - {id: 3, action: Cut the carrot into matchsticks, after: [2]}
  - {id: 4, action: Peel 2 cloves of garlic}
  - {id: 5, action: Mince the garlic cloves, after: [4]}
  - {id: 6, action: Add 2 tbsp soy sauce to a small bowl}
  - {id: 7, action: Add 1 tsp cornstarch to the bowl}
  - {id: 8, action: Add 1 tsp brown sugar to the bowl}
  - {id: 9, action: Add 1/4 cup of water to the bowl}
  - {id: 10, action: Add the minced garlic to the bowl, after: [5]}
  - {id: 11, action: "Whisk the sauce, then set it aside", after: [6, 7, 8, 9, 10]}
  - {id: 12, action: Heat 1 tbsp oil in a wok over high heat}
  - {id: 13, action: Add the carrot to the wok, after: [3, 12]}
  - {id: 14, action: Add the cabbage to the wok, after: [1, 12]}
  - {id: 15, action: "Cook, stirring often, for 4 minutes (turn the heat down if it smokes)", after: [13, 14]}
  - {id: 16, action: Stir the sauce once more to lift the cornstarch, after: [11, 15]}
  - {id: 17, action: Pour the sauce into the wok, after: [16]}
  - {id: 18, action: Keep cooking for 1 minute until the sauce thickens, after: [17]}
  - {id: 19, action: Tip onto a plate, after: [18]}
---
name: rice krispie treat
steps:
  - {id: 1, action: Put 1 tsp butter in a large mug}
  - {id: 2, action: Microwave the mug for 15 seconds to melt the butter, after: [1]}
  - {id: 3, action: Tilt the mug so that the butter coats the sides, after: [2]}
  - {id: 4, action: Add 1 cup of mini marshmallows to the mug, after: [3]}
  - {id: 5, action: "Microwave for 30 seconds, until they puff up", after: [4]}
  - {id: 6, action: Stir quickly with a spoon, after: [5]}
  - {id: 7, action: Measure 1 cup of puffed rice}
  - {id: 8, action: Add the puffed rice to the mug, after: [6, 7]}
  - {id: 9, action: Mix until all the rice is sticky, after: [8]}
  - {id: 10, action: Lay out a square of wax paper}
  - {id: 11, action: Turn the mixture out onto the paper, after: [9, 10]}
  - {id: 12, action: Press it into a square, after: [11]}
  - {id: 13, action: Leave it to firm up for 5 minutes, after: [12]}
---
name: tzatziki dip with pitta
steps:
  - {id: 1, action: Wash 1 cucumber}
  - {id: 2, action: Grate the cucumber into a sieve, after: [1]}
  - {id: 3, action: Sprinkle 1/2 tsp salt over the cucumber, after: [2]}
  - {id: 4, action: Squeeze out the water with your hands, after: [3]}
  - {id: 5, action: Peel 1 garlic clove}
  - {id: 6, action: Grate the garlic, after: [5]}
  - {id: 7, action: Chop 1 tbsp fresh dill}
  - {id: 8, action: Spoon 1 cup of strained yogurt into a bowl}
  - {id: 9, action: Add the cucumber to the yogurt, after: [4, 8]}
  - {id: 10, action: Add the garlic to the yogurt, after: [6, 8]}
  - {id: 11, action: Add the dill to the yogurt, after: [7, 8]}
  - {id: 12, action: Add 1 tbsp olive oil to the yogurt, after: [8]}
  - {id: 13, action: Combine all the ingredients in the bowl, after: [9, 10, 11, 12]}
  - {id: 14, action: Warm 1 pitta in the toaster}
  - {id: 15, action: Cut the pitta into triangles, after: [14]}
  - {id: 16, action: Serve the dip with the pitta, after: [13, 15]}
---
name: fried egg sandwich
steps:
  - {id: 1, action: Heat a small frying pan on medium heat}
  - {id: 2, action: Add 1 tsp oil to the pan, after: [1]}
  - {id: 3, action: Crack an egg into the pan, after: [2]}
  - {id: 4, action: Sprinkle a pinch of salt on the egg, after: [3]}
  - {id: 5, action: Sprinkle a pinch of pepper on the egg, after: [3]}
  - {id: 6, action: Cook for 2 minutes until the white is set, after: [4, 5]}
  - {id: 7, action: Flip the egg with a spatula, after: [6]}
  - {id: 8, action: Cook for 30 seconds more, after: [7]}
  - {id: 9, action: Cut a bread roll in half}
  - {id: 10, action: Squirt 1 tsp ketchup on the bottom half, after: [9]}
  - {id: 11, action: Place the egg on the bottom half, after: [8, 10]}
  - {id: 12, action: Lay 1 slice of cheese on the egg, after: [11]}
  - {id: 13, action: Put the top of the roll back on, after: [12]}
---
name: watermelon feta salad
steps:
  - {id: 1, action: Cut the rind off a wedge of watermelon}
  - {id: 2, action: Cut the watermelon into 1 inch cubes, after: [1]}
  - {id: 3, action: Place the cubes on a platter, after: [2]}
  - {id: 4, action: Rinse a sprig of mint}
  - {id: 5, action: Pick the leaves off the sprig, after: [4]}
  - {id: 6, action: Slice the leaves into ribbons, after: [5]}
  - {id: 7, action: Crumble 1/4 cup feta over the watermelon, after: [3]}
  - {id: 8, action: Scatter the mint over the platter, after: [3, 6]}
  - {id: 9, action: Drizzle 1 tbsp olive oil over the platter, after: [3]}
  - {id: 10, action: Season with 1/4 tsp black pepper, after: [3]}
  - {id: 11, action: Squeeze 1/2 lime over the platter, after: [3]}
---
name: instant couscous stuffed pepper
steps:
  - {id: 1, action: Slice the top off 1 bell pepper}
  - {id: 2, action: Scoop out the seeds and the white ribs, after: [1]}
  - {id: 3, action: Stand the pepper in a microwave-safe dish, after: [2]}
  - {id: 4, action: Microwave the pepper for 2 minutes, after: [3]}
  - {id: 5, action: Pour 1/4 cup couscous into a bowl}
  - {id: 6, action: Add 1/3 cup of boiling water to the couscous, after: [5]}
  - {id: 7, action: Cover and let it swell for 5 minutes, after: [6]}
  - {id: 8, action: Fluff the couscous with a fork, after: [7]}
  - {id: 9, action: Chop 4 olives}
  - {id: 10, action: Chop 2 sun-dried tomatoes}
  - {id: 11, action: Add the olives to the couscous, after: [8, 9]}
  - {id: 12, action: Add the tomatoes to the couscous, after: [8, 10]}
  - {id: 13, action: Mix the filling, after: [11, 12]}
  - {id: 14, action: Stuff the pepper with the filling, after: [4, 13]}
  - {id: 15, action: Top with 1 tbsp grated cheese, after: [14]}
  - {id: 16, action: Microwave for 1 more minute, after: [15]}
---
name: sushi roll
steps:
  - {id: 1, action: Lay a bamboo mat on the counter}
  - {id: 2, action: "Place a sheet of nori on the mat, shiny side down", after: [1]}
  - {id: 3, action: Put 1 cup of cooked rice in a bowl}
  - {id: 4, action: Sprinkle 1 tbsp rice vinegar over the rice, after: [3]}
  - {id: 5, action: Fold the vinegar through the rice, after: [4]}
  - {id: 6, action: Wet your fingers, after: [5]}
  - {id: 7, action: "Pat the rice over the nori, leaving a 1 inch border", after: [2, 6]}
  - {id: 8, action: Cut 1/4 cucumber into long strips}
  - {id: 9, action: Cut 2 crab sticks in half lengthwise}
  - {id: 10, action: Line up the cucumber across the rice, after: [7, 8]}
  - {id: 11, action: Line up the crab sticks beside it, after: [7, 9]}
  - {id: 12, action: "Roll the mat away from you, squeezing as you go", after: [10, 11]}
  - {id: 13, action: Dampen the border to seal the roll, after: [12]}
  - {id: 14, action: Take off the mat, after: [13]}
  - {id: 15, action: Trim the ends of the roll, after: [14]}
  - {id: 16, action: Slice the roll into 6 pieces, after: [15]}
  - {id: 17, action: Discard the ends, after: [15]}
  - {id: 18, action: Place the pieces on a plate, after: [16]}
---
name: golden milk
steps:
  - {id: 1, action: Fill a microwave-safe mug with 1 cup of milk}
  - {id: 2, action: Microwave the milk for 1 minute, after: [1]}
  - {id: 3, action: Add 1/2 tsp turmeric to the mug, after: [2]}
  - {id: 4, action: Add 1/4 tsp ground ginger to the mug, after: [2]}
  - {id: 5, action: Add a pinch of black pepper to the mug, after: [2]}
  - {id: 6, action: Add 1 tsp honey to the mug, after: [2]}
  - {id: 7, action: Mix the contents of the mug, after: [3, 4, 5, 6]}
  - {id: 8, action: Heat the mug for another 30 seconds, after: [7]}
  - {id: 9, action: Dust with nutmeg and serve, after: [8]}
---
name: bean burger
steps:
  - {id: 1, action: Drain 1 can of kidney beans}
  - {id: 2, action: Tip the beans into a bowl, after: [1]}
  - {id: 3, action: Crush the beans with a potato masher, after: [2]}
  - {id: 4, action: Finely dice 1/4 onion}
  - {id: 5, action: Add the onion to the bowl, after: [3, 4]}
  - {id: 6, action: Add 1/4 cup breadcrumbs to the bowl, after: [3]}
  - {id: 7, action: Add 1 tsp cumin to the bowl, after: [3]}
  - {id: 8, action: Crack 1 egg into the bowl, after: [3]}
  - {id: 9, action: Work the mixture together with your hands, after: [5, 6, 7, 8]}
  - {id: 10, action: Form the mixture into 2 patties, after: [9]}
  - {id: 11, action: Heat 1 tbsp oil in a skillet}
  - {id: 12, action: Fry the patties for 4 minutes, after: [10, 11]}
  - {id: 13, action: Turn the patties over, after: [12]}
  - {id: 14, action: Fry for 4 minutes on the second side, after: [13]}
  - {id: 15, action: Split 2 buns}
  - {id: 16, action: Slice 1 tomato}
  - {id: 17, action: Put a patty on each bun, after: [14, 15]}
  - {id: 18, action: Add a slice of tomato to each, after: [16, 17]}
  - {id: 19, action: Close the buns, after: [18]}
---
name: mashed potato
steps:
  - {id: 1, action: Peel 3 potatoes}
  - {id: 2, action: Cut the potatoes into even chunks, after: [1]}
  - {id: 3, action: Put the chunks in a pot, after: [2]}
  - {id: 4, action: Add enough water to cover them, after: [3]}
  - {id: 5, action: Add 1 tsp salt to the pot, after: [3]}
  - {id: 6, action: Bring to a boil over high heat, after: [4, 5]}
  - {id: 7, action: Lower the heat and simmer for 15 minutes, after: [6]}
  - {id: 8, action: Test a chunk with the tip of a knife, after: [7]}
  - {id: 9, action: Drain the potatoes, after: [8]}
  - {id: 10, action: Return them to the pot, after: [9]}
  - {id: 11, action: Warm 1/4 cup of milk in the microwave}
  - {id: 12, action: Add the milk to the potatoes, after: [10, 11]}
  - {id: 13, action: Add 2 tbsp butter to the potatoes, after: [10]}
  - {id: 14, action: Mash until smooth, after: [12, 13]}
  - {id: 15, action: Scoop into a serving bowl, after: [14]}
---
name: salsa fresca
steps:
  - {id: 1, action: Dice 3 ripe tomatoes}
  - {id: 2, action: Dice 1/2 white onion}
  - {id: 3, action: Cut 1 jalapeno in half}
  - {id: 4, action: Scrape the seeds out of the jalapeno, after: [3]}
  - {id: 5, action: Mince the jalapeno, after: [4]}
  - {id: 6, action: Chop 1/4 cup cilantro}
  - {id: 7, action: "In a medium bowl, add the diced tomatoes", after: [1]}
  - {id: 8, action: Add the onion to the bowl, after: [2]}
  - {id: 9, action: Add the jalapeno to the bowl, after: [5]}
  - {id: 10, action: Add the cilantro to the bowl, after: [6]}
  - {id: 11, action: Add 1 tbsp lime juice to the bowl}
  - {id: 12, action: Add 1/2 tsp salt to the bowl}
  - {id: 13, action: Toss the contents of the bowl, after: [7, 8, 9, 10, 11, 12]}
  - {id: 14, action: Cover the bowl with plastic wrap, after: [13]}
  - {id: 15, action: Refrigerate for 10 minutes, after: [14]}
---
name: chicken caesar wrap
steps:
  - {id: 1, action: Slice 1 cooked chicken breast into strips}
  - {id: 2, action: Wash 3 romaine leaves}
  - {id: 3, action: Shake the leaves dry, after: [2]}
  - {id: 4, action: Chop the romaine, after: [3]}
  - {id: 5, action: Add the romaine to a bowl, after: [4]}
  - {id: 6, action: Add the chicken to the bowl, after: [1]}
  - {id: 7, action: Add 2 tbsp caesar dressing to the bowl}
  - {id: 8, action: Add 1 tbsp parmesan to the bowl}
  - {id: 9, action: Toss until everything is coated, after: [5, 6, 7, 8]}
  - {id: 10, action: Warm a large tortilla in the microwave for 10 seconds}
  - {id: 11, action: Lay the tortilla on a cutting board, after: [10]}
  - {id: 12, action: Heap the salad down the middle of the tortilla, after: [9, 11]}
  - {id: 13, action: Fold in the two sides, after: [12]}
  - {id: 14, action: Roll the tortilla up from the bottom, after: [13]}
  - {id: 15, action: Pin the wrap with 2 toothpicks, after: [14]}
  - {id: 16, action: Cut the wrap in half between the toothpicks, after: [15]}
---
name: egg drop soup
steps:
  - {id: 1, action: Pour 2 cups of chicken broth into a saucepan}
  - {id: 2, action: Add 1 tsp soy sauce to the broth, after: [1]}
  - {id: 3, action: Add 1/4 tsp white pepper to the broth, after: [1]}
  - {id: 4, action: Bring the broth to a simmer, after: [2, 3]}
  - {id: 5, action: "In a cup, dissolve 1 tbsp cornstarch in 2 tbsp water"}
  - {id: 6, action: Stir the slurry into the broth, after: [4, 5]}
  - {id: 7, action: Crack 2 eggs into a small bowl}
  - {id: 8, action: Beat the eggs with a fork, after: [7]}
  - {id: 9, action: Slowly trickle the eggs into the broth while stirring, after: [6, 8]}
  - {id: 10, action: Let the ribbons set for 30 seconds, after: [9]}
  - {id: 11, action: Remove the saucepan from the heat, after: [10]}
  - {id: 12, action: Slice 1 scallion thinly}
  - {id: 13, action: Ladle the soup into a bowl, after: [11]}
  - {id: 14, action: Garnish with the scallion, after: [12, 13]}
  - {id: 15, action: Add 3 drops of sesame oil, after: [13]}
---
name: banana split
steps:
  - {id: 1, action: Peel 1 banana}
  - {id: 2, action: Slice the banana in half lengthwise, after: [1]}
  - {id: 3, action: Lay the halves along the sides of a dish, after: [2]}
  - {id: 4, action: Put 3 scoops of ice cream between the halves, after: [3]}
  - {id: 5, action: Put 2 squares of chocolate in a cup}
  - {id: 6, action: Add 1 tbsp cream to the cup}
  - {id: 7, action: Microwave the cup for 20 seconds, after: [5, 6]}
  - {id: 8, action: Stir into a smooth sauce, after: [7]}
  - {id: 9, action: Pour the sauce over the ice cream, after: [4, 8]}
  - {id: 10, action: Chop 1 tbsp of peanuts}
  - {id: 11, action: Sprinkle the peanuts on top, after: [9, 10]}
  - {id: 12, action: Put a cherry on each scoop, after: [9]}
---
name: upma
steps:
  - {id: 1, action: Dry roast 1/2 cup semolina in a pan for 4 minutes}
  - {id: 2, action: Tip the semolina onto a plate, after: [1]}
  - {id: 3, action: Chop 1 small onion}
  - {id: 4, action: Chop 1 green chilli}
  - {id: 5, action: Heat 1 tbsp ghee in the same pan, after: [2]}
  - {id: 6, action: Add 1/2 tsp mustard seeds to the ghee, after: [5]}
  - {id: 7, action: "When the seeds pop, add the onion", after: [3, 6]}
  - {id: 8, action: Add the chilli to the pan, after: [4, 6]}
  - {id: 9, action: Saute on a medium flame until the onion is translucent, after: [7, 8]}
  - {id: 10, action: Pour 1 1/2 cups of water into the pan, after: [9]}
  - {id: 11, action: Add 1/2 tsp salt to the pan, after: [9]}
  - {id: 12, action: Let the water come to a boil, after: [10, 11]}
  - {id: 13, action: "Rain in the semolina, stirring all the time", after: [12]}
  - {id: 14, action: Cover and cook on low for 2 minutes, after: [13]}
  - {id: 15, action: Chop 1 tbsp cilantro}
  - {id: 16, action: Garnish with the cilantro and serve hot, after: [14, 15]}
---
name: tuna melt
steps:
  - {id: 1, action: Open 1 can of tuna}
  - {id: 2, action: Press the lid down to drain off the liquid, after: [1]}
  - {id: 3, action: Flake the tuna into a bowl, after: [2]}
  - {id: 4, action: Finely chop 1 gherkin}
  - {id: 5, action: Add the gherkin to the bowl, after: [3, 4]}
  - {id: 6, action: Add 2 tbsp mayonnaise to the bowl, after: [3]}
  - {id: 7, action: Season the bowl with pepper, after: [3]}
  - {id: 8, action: Mix the contents of the bowl, after: [5, 6, 7]}
  - {id: 9, action: Split an English muffin with a fork}
  - {id: 10, action: Toast the muffin halves, after: [9]}
  - {id: 11, action: Divide the tuna between the halves, after: [8, 10]}
  - {id: 12, action: Cover each half with a slice of cheddar, after: [11]}
  - {id: 13, action: Place the halves on a microwave-safe plate, after: [12]}
  - {id: 14, action: "Microwave for 30 seconds, or until the cheese melts", after: [13]}
---
name: roasted carrots
steps:
  - {id: 1, action: Preheat the oven to 220 C}
  - {id: 2, action: Peel 5 carrots}
  - {id: 3, action: Cut the carrots into batons, after: [2]}
  - {id: 4, action: Line a tray with foil}
  - {id: 5, action: Spread the carrots on the tray, after: [3, 4]}
  - {id: 6, action: Drizzle with 1 tbsp oil, after: [5]}
  - {id: 7, action: Sprinkle with 1/2 tsp salt, after: [5]}
  - {id: 8, action: Sprinkle with 1/2 tsp cumin seeds, after: [5]}
  - {id: 9, action: Toss with your hands to coat, after: [6, 7, 8]}
  - {id: 10, action: Wash your hands, after: [9]}
  - {id: 11, action: Roast for 15 minutes, after: [1, 9]}
  - {id: 12, action: Shake the tray, after: [11]}
  - {id: 13, action: Roast for 10 minutes more, after: [12]}
  - {id: 14, action: Remove the tray from the oven, after: [13]}
  - {id: 15, action: Drizzle 1 tsp honey over the carrots, after: [14]}
---
name: instant noodle salad
steps:
  - {id: 1, action: Open the packet of noodles}
  - {id: 2, action: Put the noodles in a bowl, after: [1]}
  - {id: 3, action: Throw away the flavour sachet, after: [1]}
  - {id: 4, action: Pour boiling water over the noodles, after: [2]}
  - {id: 5, action: Cover the bowl and wait 3 minutes, after: [4]}
  - {id: 6, action: Strain the noodles, after: [5]}
  - {id: 7, action: Rinse them under cold water, after: [6]}
  - {id: 8, action: "In a large bowl, add 1 tbsp peanut butter"}
  - {id: 9, action: Add 1 tbsp soy sauce to the large bowl}
  - {id: 10, action: Add 1 tsp vinegar to the large bowl}
  - {id: 11, action: Whisk into a smooth dressing, after: [8, 9, 10]}
  - {id: 12, action: Grate 1/2 carrot}
  - {id: 13, action: Slice 4 radishes}
  - {id: 14, action: Add the noodles to the dressing, after: [7, 11]}
  - {id: 15, action: Add the carrot to the dressing, after: [11, 12]}
  - {id: 16, action: Add the radishes to the dressing, after: [11, 13]}
  - {id: 17, action: Toss with two forks, after: [14, 15, 16]}
---
name: steamed fish parcel
steps:
  - {id: 1, action: Cut a large square of parchment}
  - {id: 2, action: Slice 1/2 lemon into rounds}
  - {id: 3, action: Arrange the lemon rounds in the middle of the parchment, after: [1, 2]}
  - {id: 4, action: Pat 1 cod fillet dry}
  - {id: 5, action: Rest the fillet on the lemon, after: [3, 4]}
  - {id: 6, action: Season the fish with salt, after: [5]}
  - {id: 7, action: Put 1 tsp butter on the fish, after: [5]}
  - {id: 8, action: Lay 2 sprigs of thyme on the fish, after: [5]}
  - {id: 9, action: Fold the parchment over the fish, after: [6, 7, 8]}
  - {id: 10, action: Crimp the edges to seal, after: [9]}
  - {id: 11, action: Put the parcel on a plate, after: [10]}
  - {id: 12, action: Microwave on high for 3 minutes, after: [11]}
  - {id: 13, action: Let stand for 1 minute, after: [12]}
  - {id: 14, action: Snip the parcel open with scissors, after: [13]}
---
name: energy balls
steps:
  - {id: 1, action: Remove the pits from 8 dates}
  - {id: 2, action: Soak the dates in warm water for 5 minutes, after: [1]}
  - {id: 3, action: Drain the dates, after: [2]}
  - {id: 4, action: Add 1/2 cup oats to a food processor}
  - {id: 5, action: Add 1/4 cup almonds to the food processor}
  - {id: 6, action: Pulse until finely ground, after: [4, 5]}
  - {id: 7, action: Add the dates to the food processor, after: [3, 6]}
  - {id: 8, action: Add 1 tbsp cocoa to the food processor, after: [6]}
  - {id: 9, action: Process until the mixture clumps, after: [7, 8]}
  - {id: 10, action: Scrape down the sides, after: [9]}
  - {id: 11, action: Roll tablespoons of the mixture into balls, after: [10]}
  - {id: 12, action: Pour 3 tbsp coconut onto a saucer}
  - {id: 13, action: Roll each ball in the coconut, after: [11, 12]}
  - {id: 14, action: Chill the balls for 20 minutes, after: [13]}
---
name: pesto pasta
steps:
  - {id: 1, action: Bring a pot of water to the boil}
  - {id: 2, action: Add 150 g penne to the pot, after: [1]}
  - {id: 3, action: Boil for 10 minutes, after: [2]}
  - {id: 4, action: Toast 2 tbsp pine nuts in a dry skillet}
  - {id: 5, action: Strip the leaves from a bunch of basil}
  - {id: 6, action: Peel 1 garlic clove}
  - {id: 7, action: Add the pine nuts to a blender, after: [4]}
  - {id: 8, action: Add the basil to the blender, after: [5]}
  - {id: 9, action: Add the garlic to the blender, after: [6]}
  - {id: 10, action: Add 1/4 cup olive oil to the blender}
  - {id: 11, action: Add 1/4 cup parmesan to the blender}
  - {id: 12, action: Blend to a coarse paste, after: [7, 8, 9, 10, 11]}
  - {id: 13, action: Drain the penne, after: [3]}
  - {id: 14, action: Put the penne back in the pot, after: [13]}
  - {id: 15, action: Stir the pesto through the penne, after: [12, 14]}
  - {id: 16, action: Halve 6 cherry tomatoes}
  - {id: 17, action: Dish up the pasta, after: [15]}
  - {id: 18, action: Top with the tomatoes, after: [16, 17]}
---
name: corn fritters
steps:
  - {id: 1, action: Drain 1 small can of sweetcorn}
  - {id: 2, action: Slice 2 spring onions}
  - {id: 3, action: Add 1/2 cup flour to a mixing bowl}
  - {id: 4, action: Add 1/2 tsp baking powder to the bowl}
  - {id: 5, action: Add 1/4 tsp salt to the bowl}
  - {id: 6, action: Whisk the dry ingredients, after: [3, 4, 5]}
  - {id: 7, action: Add 1 egg to the bowl, after: [6]}
  - {id: 8, action: Add 1/4 cup milk to the bowl, after: [6]}
  - {id: 9, action: Beat to a thick batter, after: [7, 8]}
  - {id: 10, action: Fold in the sweetcorn, after: [1, 9]}
  - {id: 11, action: Fold in the spring onions, after: [2, 9]}
  - {id: 12, action: Melt a knob of butter in a non-stick pan}
  - {id: 13, action: Drop 3 spoonfuls of batter into the pan, after: [10, 11, 12]}
  - {id: 14, action: "Cook for 2 minutes, until bubbles appear", after: [13]}
  - {id: 15, action: Flip the fritters, after: [14]}
  - {id: 16, action: Cook for 1 minute more, after: [15]}
  - {id: 17, action: Transfer to a plate, after: [16]}
  - {id: 18, action: Serve with sweet chilli sauce, after: [17]}
---
name: quick pickled onions
steps:
  - {id: 1, action: Peel 1 red onion}
  - {id: 2, action: Slice the onion into thin rings, after: [1]}
  - {id: 3, action: Pack the rings into a clean jar, after: [2]}
  - {id: 4, action: Add 5 peppercorns to the jar}
  - {id: 5, action: Measure 1/2 cup vinegar into a saucepan}
  - {id: 6, action: Add 1/2 cup water to the saucepan}
  - {id: 7, action: Add 1 tbsp sugar to the saucepan}
  - {id: 8, action: Add 1 tsp salt to the saucepan}
  - {id: 9, action: Heat until the sugar has dissolved, after: [5, 6, 7, 8]}
  - {id: 10, action: Pour the hot brine into the jar, after: [3, 4, 9]}
  - {id: 11, action: Push the onions under with a spoon, after: [10]}
  - {id: 12, action: Allow the jar to cool, after: [11]}
  - {id: 13, action: Screw the lid on, after: [12]}
  - {id: 14, action: Store in the fridge, after: [13]}
---
name: hot dog
steps:
  - {id: 1, action: Score 1 sausage three times with a knife}
  - {id: 2, action: Wrap the sausage in a paper towel, after: [1]}
  - {id: 3, action: Microwave the sausage for 40 seconds, after: [2]}
  - {id: 4, action: Unwrap the sausage, after: [3]}
  - {id: 5, action: Slit a bun along the top}
  - {id: 6, action: Tuck the sausage into the bun, after: [4, 5]}
  - {id: 7, action: Dice 1 tbsp of onion}
  - {id: 8, action: Squeeze a line of mustard along the sausage, after: [6]}
  - {id: 9, action: Squeeze a line of ketchup along the sausage, after: [6]}
  - {id: 10, action: Spoon the onion over the top, after: [6, 7]}
  - {id: 11, action: Serve on a napkin, after: [8, 9, 10]}
---
name: spinach with garlic
steps:
  - {id: 1, action: Rinse 200 g spinach in a colander}
  - {id: 2, action: Spin the spinach dry, after: [1]}
  - {id: 3, action: Cut off any thick stems, after: [2]}
  - {id: 4, action: Slice 2 garlic cloves}
  - {id: 5, action: Chop 1 shallot}
  - {id: 6, action: Heat 1 tbsp olive oil in a large pan}
  - {id: 7, action: "Once the oil shimmers, add the shallot", after: [5, 6]}
  - {id: 8, action: Cook the shallot for 2 minutes, after: [7]}
  - {id: 9, action: Add the sliced garlic to the pan, after: [4, 8]}
  - {id: 10, action: "Cook for 30 seconds, stirring", after: [9]}
  - {id: 11, action: Add the spinach a handful at a time, after: [3, 10]}
  - {id: 12, action: Turn the leaves with tongs until they wilt, after: [11]}
  - {id: 13, action: Season with 1/4 tsp salt, after: [12]}
  - {id: 14, action: Add a grating of nutmeg, after: [12]}
  - {id: 15, action: Add 1 tsp lemon juice to the pan, after: [12]}
  - {id: 16, action: Transfer the contents of the pan to a dish, after: [13, 14, 15]}
---
name: cheesecake in a glass
steps:
  - {id: 1, action: Put 3 biscuits in a zip-top bag}
  - {id: 2, action: Seal the bag, after: [1]}
  - {id: 3, action: Bash the biscuits to crumbs with a rolling pin, after: [2]}
  - {id: 4, action: Melt 1 tbsp butter in a small bowl in the microwave}
  - {id: 5, action: Stir the crumbs into the butter, after: [3, 4]}
  - {id: 6, action: Press the crumbs into the bottom of a glass, after: [5]}
  - {id: 7, action: "In another bowl, add 1/3 cup cream cheese"}
  - {id: 8, action: Add 1 tbsp icing sugar to the cream cheese, after: [7]}
  - {id: 9, action: Add 1/2 tsp lemon zest to the cream cheese, after: [7]}
  - {id: 10, action: Beat until light and fluffy, after: [8, 9]}
  - {id: 11, action: Spoon the filling into a piping bag, after: [10]}
  - {id: 12, action: Snip the tip off the piping bag, after: [11]}
  - {id: 13, action: Pipe the filling over the crumbs, after: [6, 12]}
  - {id: 14, action: Top with 4 raspberries, after: [13]}
  - {id: 15, action: Chill for 15 minutes, after: [14]}
---
name: gazpacho
steps:
  - {id: 1, action: Roughly chop 4 tomatoes}
  - {id: 2, action: Peel 1/2 cucumber}
  - {id: 3, action: Roughly chop the cucumber, after: [2]}
  - {id: 4, action: Deseed 1/2 red pepper}
  - {id: 5, action: Tear 1 slice of stale bread into pieces}
  - {id: 6, action: Put the tomatoes in a blender, after: [1]}
  - {id: 7, action: Put the cucumber in the blender, after: [3]}
  - {id: 8, action: Put the pepper in the blender, after: [4]}
  - {id: 9, action: Put the bread in the blender, after: [5]}
  - {id: 10, action: Add 1 tbsp sherry vinegar to the blender}
  - {id: 11, action: Blend on high for 1 minute, after: [6, 7, 8, 9, 10]}
  - {id: 12, action: "With the motor running, pour in 2 tbsp oil", after: [11]}
  - {id: 13, action: Pass the soup through a sieve into a jug, after: [12]}
  - {id: 14, action: Chill the jug for 30 minutes, after: [13]}
  - {id: 15, action: Pour into bowls, after: [14]}
---
name: soft boiled egg and soldiers
steps:
  - {id: 1, action: Half fill a small pan with water}
  - {id: 2, action: Set the pan on the hob, after: [1]}
  - {id: 3, action: Wait for the water to boil, after: [2]}
  - {id: 4, action: Lower 1 egg into the water on a spoon, after: [3]}
  - {id: 5, action: Set a timer for 5 minutes, after: [4]}
  - {id: 6, action: Toast 1 slice of bread}
  - {id: 7, action: Butter the toast, after: [6]}
  - {id: 8, action: Cut the toast into strips, after: [7]}
  - {id: 9, action: "When the timer rings, lift out the egg", after: [5]}
  - {id: 10, action: Turn off the hob, after: [5]}
  - {id: 11, action: Sit the egg in an egg cup, after: [9]}
  - {id: 12, action: Tap the top and slice it off, after: [11]}
  - {id: 13, action: Serve the egg with the strips, after: [8, 12]}
---
name: pork chop with apples
steps:
  - {id: 1, action: Pat 1 pork chop dry with paper towels}
  - {id: 2, action: Rub the chop with 1/2 tsp salt, after: [1]}
  - {id: 3, action: Rub the chop with 1/4 tsp pepper, after: [1]}
  - {id: 4, action: Core 1 apple}
  - {id: 5, action: Cut the apple into wedges, after: [4]}
  - {id: 6, action: Heat 2 tsp oil in a skillet over medium-high heat}
  - {id: 7, action: Lay the chop in the skillet (it may spit), after: [2, 3, 6]}
  - {id: 8, action: Sear for 4 minutes, after: [7]}
  - {id: 9, action: Flip the chop with tongs, after: [8]}
  - {id: 10, action: Sear for 3 more minutes, after: [9]}
  - {id: 11, action: Move the chop to a plate to rest, after: [10]}
  - {id: 12, action: Reduce the heat to medium, after: [11]}
  - {id: 13, action: Add the apple wedges to the skillet, after: [5, 12]}
  - {id: 14, action: Add 1 tbsp butter to the skillet, after: [12]}
  - {id: 15, action: Cook until the apples are soft and brown, after: [13, 14]}
  - {id: 16, action: Spoon the apples over the chop, after: [15]}
---
name: milkshake
steps:
  - {id: 1, action: Take the ice cream out of the freezer}
  - {id: 2, action: Let the ice cream soften for 3 minutes, after: [1]}
  - {id: 3, action: Hull 6 strawberries}
  - {id: 4, action: Add the strawberries to the blender, after: [3]}
  - {id: 5, action: Add 2 scoops of ice cream to the blender, after: [2]}
  - {id: 6, action: Pour 1/2 cup milk into the blender}
  - {id: 7, action: Put the ice cream back in the freezer, after: [5]}
  - {id: 8, action: Close the blender, after: [4, 5, 6]}
  - {id: 9, action: Blend for 30 seconds, after: [8]}
  - {id: 10, action: Pour the shake into a tall glass, after: [9]}
  - {id: 11, action: Top with whipped cream, after: [10]}
  - {id: 12, action: Stick in a straw, after: [10]}
---
name: garlic bread
steps:
  - {id: 1, action: Heat the oven to 190 C}
  - {id: 2, action: Mince 2 garlic cloves}
  - {id: 3, action: Finely chop 1 tbsp parsley}
  - {id: 4, action: Soften 3 tbsp butter in a bowl}
  - {id: 5, action: Add the garlic to the butter, after: [2, 4]}
  - {id: 6, action: Add the parsley to the butter, after: [3, 4]}
  - {id: 7, action: Mix the garlic butter, after: [5, 6]}
  - {id: 8, action: "Make deep cuts along a baguette, 1 inch apart"}
  - {id: 9, action: Push some butter into each cut, after: [7, 8]}
  - {id: 10, action: Wrap the baguette in foil, after: [9]}
  - {id: 11, action: Bake for 12 minutes, after: [1, 10]}
  - {id: 12, action: Open the foil, after: [11]}
  - {id: 13, action: Bake for 3 more minutes to crisp, after: [12]}
  - {id: 14, action: Tear into slices and serve, after: [13]}
---
name: cucumber sandwiches
steps:
  - {id: 1, action: Peel 1/2 cucumber}
  - {id: 2, action: Shave the cucumber into thin rounds, after: [1]}
  - {id: 3, action: Lay the rounds on a paper towel, after: [2]}
  - {id: 4, action: Salt the rounds lightly, after: [3]}
  - {id: 5, action: Blot them after 5 minutes, after: [4]}
  - {id: 6, action: Take 2 slices of white bread}
  - {id: 7, action: Spread butter on both slices, after: [6]}
  - {id: 8, action: Overlap the cucumber on one slice, after: [5, 7]}
  - {id: 9, action: Sprinkle with white pepper, after: [8]}
  - {id: 10, action: Press the second slice on top, after: [9]}
  - {id: 11, action: Cut off the crusts, after: [10]}
  - {id: 12, action: Cut the sandwich into 4 triangles, after: [11]}
  - {id: 13, action: Discard the crusts, after: [11]}
  - {id: 14, action: Stand the triangles on a plate, after: [12]}
---
name: dal tadka
steps:
  - {id: 1, action: Rinse 1/2 cup of yellow lentils}
  - {id: 2, action: Put the lentils in a pot, after: [1]}
  - {id: 3, action: Add 2 cups of water to the pot}
  - {id: 4, action: Add 1/4 tsp turmeric to the pot}
  - {id: 5, action: "Simmer for 20 minutes, until the lentils collapse", after: [2, 3, 4]}
  - {id: 6, action: Whisk the lentils until creamy, after: [5]}
  - {id: 7, action: Chop 1 tomato}
  - {id: 8, action: Slice 3 garlic cloves}
  - {id: 9, action: Heat 1 tbsp ghee in a small pan}
  - {id: 10, action: Add 1 tsp cumin seeds to the pan, after: [9]}
  - {id: 11, action: Add 1 dried chilli to the pan, after: [9]}
  - {id: 12, action: "When the cumin sizzles, add the garlic", after: [8, 10, 11]}
  - {id: 13, action: Fry until the garlic is golden, after: [12]}
  - {id: 14, action: Add the tomato to the pan, after: [7, 13]}
  - {id: 15, action: Cook for 3 minutes until pulpy, after: [14]}
  - {id: 16, action: Pour the contents of the pan over the lentils, after: [6, 15]}
  - {id: 17, action: Stir in 1/2 tsp salt, after: [16]}
---
name: popcorn
steps:
  - {id: 1, action: Measure 1/4 cup of popcorn kernels}
  - {id: 2, action: Pour the kernels into a paper bag, after: [1]}
  - {id: 3, action: Fold the top of the bag over twice, after: [2]}
  - {id: 4, action: "Microwave the bag for 2 minutes, or until the popping slows", after: [3]}
  - {id: 5, action: Open the bag away from your face, after: [4]}
  - {id: 6, action: Empty the popcorn into a big bowl, after: [5]}
  - {id: 7, action: Put 1 tbsp butter in a cup}
  - {id: 8, action: Microwave the butter for 20 seconds, after: [7]}
  - {id: 9, action: Drizzle the butter over the popcorn, after: [6, 8]}
  - {id: 10, action: Sprinkle 1/4 tsp salt over the popcorn, after: [6]}
  - {id: 11, action: Sprinkle 1 tbsp parmesan over the popcorn, after: [6]}
  - {id: 12, action: Shake the bowl to mix, after: [9, 10, 11]}
---
name: beef tacos
steps:
  - {id: 1, action: Chop 1/2 onion}
  - {id: 2, action: Heat 1 tsp oil in a skillet}
  - {id: 3, action: Add the onion to the skillet, after: [1, 2]}
  - {id: 4, action: Add 200 g minced beef to the skillet, after: [2]}
  - {id: 5, action: "Brown the beef for 6 minutes, breaking it up", after: [3, 4]}
  - {id: 6, action: Spoon off the fat, after: [5]}
  - {id: 7, action: Add 1 tbsp taco seasoning, after: [6]}
  - {id: 8, action: Add 1/4 cup water, after: [6]}
  - {id: 9, action: Simmer for 3 minutes, after: [7, 8]}
  - {id: 10, action: Shred 2 lettuce leaves}
  - {id: 11, action: Grate 1/4 cup cheese}
  - {id: 12, action: Warm 3 taco shells in the microwave}
  - {id: 13, action: Fill the shells with the beef, after: [9, 12]}
  - {id: 14, action: Top the tacos with the lettuce, after: [10, 13]}
  - {id: 15, action: Top the tacos with the cheese, after: [11, 13]}
  - {id: 16, action: Top the tacos with 1 tbsp salsa, after: [13]}
---
name: fruit salad
steps:
  - {id: 1, action: Peel 1 orange}
  - {id: 2, action: Separate the orange into segments, after: [1]}
  - {id: 3, action: Peel 1 kiwi}
  - {id: 4, action: Slice the kiwi, after: [3]}
  - {id: 5, action: Wash 1 pear}
  - {id: 6, action: Cut the pear into chunks, after: [5]}
  - {id: 7, action: Take a glass bowl}
  - {id: 8, action: Add the orange segments to the bowl, after: [2, 7]}
  - {id: 9, action: Add the kiwi to the bowl, after: [4, 7]}
  - {id: 10, action: Add the pear to the bowl, after: [6, 7]}
  - {id: 11, action: Add 1/2 cup of grapes to the bowl, after: [7]}
  - {id: 12, action: Pour 1/4 cup apple juice over the fruit, after: [8, 9, 10, 11]}
  - {id: 13, action: Stir gently, after: [12]}
  - {id: 14, action: Throw the peelings away, after: [1, 3]}
---
name: halloumi with honey
steps:
  - {id: 1, action: Unwrap a block of halloumi}
  - {id: 2, action: Cut the halloumi into 1 cm slices, after: [1]}
  - {id: 3, action: Dab the slices with a paper towel, after: [2]}
  - {id: 4, action: Pour 1 tbsp oil into a non-stick pan}
  - {id: 5, action: Place the pan over medium heat, after: [4]}
  - {id: 6, action: Add the slices to the pan, after: [3, 5]}
  - {id: 7, action: "Cook for 2 minutes, until browned underneath", after: [6]}
  - {id: 8, action: Take the pan off the heat for a moment to stop the spitting, after: [7]}
  - {id: 9, action: Turn the slices with tongs, after: [8]}
  - {id: 10, action: Return the pan to the heat, after: [9]}
  - {id: 11, action: Cook for 2 minutes more, after: [10]}
  - {id: 12, action: Drizzle 1 tbsp honey over the halloumi, after: [11]}
  - {id: 13, action: Sprinkle with 1 tsp sesame seeds, after: [11]}
  - {id: 14, action: Transfer to a serving plate, after: [12, 13]}
---
name: bircher muesli
steps:
  - {id: 1, action: "Grate 1 apple, skin and all"}
  - {id: 2, action: Chop 5 hazelnuts}
  - {id: 3, action: Put 1/2 cup oats in a jar}
  - {id: 4, action: Pour 1/3 cup apple juice on the oats, after: [3]}
  - {id: 5, action: Leave the oats to soak for 10 minutes, after: [4]}
  - {id: 6, action: Add the grated apple to the jar, after: [1, 5]}
  - {id: 7, action: Add 3 tbsp yogurt to the jar, after: [5]}
  - {id: 8, action: Add 1 tbsp raisins to the jar, after: [5]}
  - {id: 9, action: Stir well, after: [6, 7, 8]}
  - {id: 10, action: Sprinkle the hazelnuts over the muesli, after: [2, 9]}
---
name: microwave meatloaf
steps:
  - {id: 1, action: Coat the inside of a large mug with cooking spray}
  - {id: 2, action: Tear 1 slice of bread into crumbs}
  - {id: 3, action: "In a bowl, combine the crumbs and 2 tbsp milk", after: [2]}
  - {id: 4, action: Thinly slice 1 green onion}
  - {id: 5, action: Add the green onion to the bowl, after: [3, 4]}
  - {id: 6, action: Add 1/4 lb ground beef to the bowl, after: [3]}
  - {id: 7, action: Add 1/2 tsp Worcestershire sauce to the bowl, after: [3]}
  - {id: 8, action: Knead the mixture briefly, after: [5, 6, 7]}
  - {id: 9, action: Pack the mixture into the mug, after: [1, 8]}
  - {id: 10, action: Poke a hole in the centre, after: [9]}
  - {id: 11, action: "Microwave, covered, for 4 minutes", after: [10]}
  - {id: 12, action: Check with a thermometer that it has reached 160 F, after: [11]}
  - {id: 13, action: Let it rest for 2 minutes, after: [12]}
  - {id: 14, action: Invert the mug onto a plate, after: [13]}
  - {id: 15, action: Brush the top with 1 tbsp ketchup, after: [14]}
---
name: asparagus with lemon
steps:
  - {id: 1, action: Rinse a bunch of asparagus}
  - {id: 2, action: Snap off the woody ends, after: [1]}
  - {id: 3, action: Bring 1 inch of water to a boil in a wide pan}
  - {id: 4, action: Fill a large bowl with ice and water}
  - {id: 5, action: Drop the asparagus into the boiling water, after: [2, 3]}
  - {id: 6, action: Blanch for 2 minutes, after: [5]}
  - {id: 7, action: Plunge the spears into the ice water, after: [4, 6]}
  - {id: 8, action: Drain the spears on a towel, after: [7]}
  - {id: 9, action: Zest 1 lemon}
  - {id: 10, action: Cut the lemon in half, after: [9]}
  - {id: 11, action: Arrange the spears on a plate, after: [8]}
  - {id: 12, action: Sprinkle the zest over the spears, after: [9, 11]}
  - {id: 13, action: Squeeze one lemon half over the spears, after: [10, 11]}
  - {id: 14, action: Shave parmesan over the top, after: [11]}
---
name: flatbread
steps:
  - {id: 1, action: Put 1 cup of self-raising flour in a bowl}
  - {id: 2, action: Add 1/2 cup yogurt to the bowl}
  - {id: 3, action: Add 1/4 tsp salt to the bowl}
  - {id: 4, action: Stir to a rough dough, after: [1, 2, 3]}
  - {id: 5, action: Dust the counter with flour}
  - {id: 6, action: Knead the dough on the counter for 2 minutes, after: [4, 5]}
  - {id: 7, action: Divide the dough in two, after: [6]}
  - {id: 8, action: Roll each piece out thinly, after: [7]}
  - {id: 9, action: Heat a dry skillet until very hot}
  - {id: 10, action: Slap one flatbread into the skillet, after: [8, 9]}
  - {id: 11, action: Cook for 1 minute on each side, after: [10]}
  - {id: 12, action: Repeat with the second flatbread, after: [11]}
  - {id: 13, action: Melt 1 tbsp butter}
  - {id: 14, action: Brush the flatbreads with the butter, after: [12, 13]}
  - {id: 15, action: Keep them warm under a cloth, after: [14]}
---
name: mojito mocktail
steps:
  - {id: 1, action: Cut 1 lime into 6 wedges}
  - {id: 2, action: Drop 4 wedges into a sturdy glass, after: [1]}
  - {id: 3, action: Add 10 mint leaves to the glass}
  - {id: 4, action: Add 2 tsp sugar to the glass}
  - {id: 5, action: Muddle with the end of a wooden spoon, after: [2, 3, 4]}
  - {id: 6, action: Wrap 6 ice cubes in a tea towel}
  - {id: 7, action: Crush the ice with a rolling pin, after: [6]}
  - {id: 8, action: Fill the glass with the crushed ice, after: [5, 7]}
  - {id: 9, action: Top up with soda water, after: [8]}
  - {id: 10, action: Stir once, after: [9]}
  - {id: 11, action: Hang a lime wedge on the rim, after: [10]}
---
name: bombay sandwich
steps:
  - {id: 1, action: Slice 1 boiled potato}
  - {id: 2, action: Slice 1/2 cucumber}
  - {id: 3, action: Slice 1 small tomato}
  - {id: 4, action: Trim the edges from 2 slices of bread}
  - {id: 5, action: Apply butter to the bread, after: [4]}
  - {id: 6, action: Apply 1 tbsp green chutney over the butter, after: [5]}
  - {id: 7, action: Layer the potato on one slice, after: [1, 6]}
  - {id: 8, action: Layer the cucumber over the potato, after: [2, 7]}
  - {id: 9, action: Layer the tomato over the cucumber, after: [3, 8]}
  - {id: 10, action: Sprinkle 1/4 tsp chaat masala on the vegetables, after: [9]}
  - {id: 11, action: Cover with the second slice, after: [10]}
  - {id: 12, action: Cut into 4 squares, after: [11]}
  - {id: 13, action: Serve with ketchup, after: [12]}
---
name: cauliflower cheese
steps:
  - {id: 1, action: Break 1/2 cauliflower into florets}
  - {id: 2, action: Put the florets in a microwave-safe dish with 2 tbsp water, after: [1]}
  - {id: 3, action: "Microwave, covered, for 4 minutes", after: [2]}
  - {id: 4, action: Drain the florets, after: [3]}
  - {id: 5, action: Melt 1 tbsp butter in a saucepan}
  - {id: 6, action: Stir in 1 tbsp flour, after: [5]}
  - {id: 7, action: Cook the paste for 1 minute, after: [6]}
  - {id: 8, action: Gradually whisk in 1 cup of milk, after: [7]}
  - {id: 9, action: Simmer until the sauce coats a spoon, after: [8]}
  - {id: 10, action: Grate 1/2 cup of cheddar}
  - {id: 11, action: Add the cheddar to the sauce, after: [9, 10]}
  - {id: 12, action: Add 1/2 tsp mustard to the sauce, after: [9]}
  - {id: 13, action: Stir until the cheese has melted, after: [11, 12]}
  - {id: 14, action: Pour the sauce over the florets, after: [4, 13]}
  - {id: 15, action: Sprinkle with paprika, after: [14]}
---
name: smashed cucumber
steps:
  - {id: 1, action: Wash 2 small cucumbers}
  - {id: 2, action: Whack the cucumbers with the flat of a knife, after: [1]}
  - {id: 3, action: Chop them into bite-size pieces, after: [2]}
  - {id: 4, action: Put the pieces in a colander, after: [3]}
  - {id: 5, action: Toss with 1/2 tsp salt, after: [4]}
  - {id: 6, action: Set aside for 10 minutes, after: [5]}
  - {id: 7, action: Mince 1 garlic clove}
  - {id: 8, action: Add 1 tbsp black vinegar to a bowl}
  - {id: 9, action: Add 1 tsp sugar to the bowl}
  - {id: 10, action: Add 1 tsp chilli oil to the bowl}
  - {id: 11, action: Add the garlic to the bowl, after: [7]}
  - {id: 12, action: Stir until the sugar dissolves, after: [8, 9, 10, 11]}
  - {id: 13, action: Add the cucumber to the bowl, after: [6, 12]}
  - {id: 14, action: Mix and serve, after: [13]}
---
name: baked apple
steps:
  - {id: 1, action: Wash 1 large apple}
  - {id: 2, action: "Cut out the core, leaving the base whole", after: [1]}
  - {id: 3, action: Score the skin around the middle, after: [1]}
  - {id: 4, action: Set the apple in a small dish, after: [2, 3]}
  - {id: 5, action: Measure 1 tbsp brown sugar into a cup}
  - {id: 6, action: Measure 1 tbsp raisins into the cup}
  - {id: 7, action: Measure 1/4 tsp cinnamon into the cup}
  - {id: 8, action: Mix the contents of the cup, after: [5, 6, 7]}
  - {id: 9, action: Fill the apple with the mixture, after: [4, 8]}
  - {id: 10, action: Put 1 tsp butter on top, after: [9]}
  - {id: 11, action: Cover loosely with wax paper, after: [10]}
  - {id: 12, action: Microwave for 3 minutes, after: [11]}
  - {id: 13, action: Baste the apple with its juices, after: [12]}
  - {id: 14, action: Allow to cool for 2 minutes, after: [13]}
---
name: breaded chicken
steps:
  - {id: 1, action: Place 1 chicken breast between two sheets of cling film}
  - {id: 2, action: Pound the chicken to an even thickness, after: [1]}
  - {id: 3, action: Put 1/4 cup flour on a plate}
  - {id: 4, action: Crack 1 egg into a shallow bowl}
  - {id: 5, action: Whisk the egg, after: [4]}
  - {id: 6, action: Pour 1/2 cup breadcrumbs onto a second plate}
  - {id: 7, action: Dredge the chicken in the flour, after: [2, 3]}
  - {id: 8, action: Dip the chicken in the egg, after: [5, 7]}
  - {id: 9, action: Press the chicken into the breadcrumbs, after: [6, 8]}
  - {id: 10, action: Heat 3 tbsp oil in a frying pan}
  - {id: 11, action: Fry the chicken for 3 minutes a side, after: [9, 10]}
  - {id: 12, action: Drain it on kitchen paper, after: [11]}
  - {id: 13, action: Cut a lemon into wedges}
  - {id: 14, action: Serve the chicken with a wedge, after: [12, 13]}
---
name: iced matcha
steps:
  - {id: 1, action: Sift 1 tsp matcha into a bowl}
  - {id: 2, action: Heat 1/4 cup of water to 80 C}
  - {id: 3, action: Pour the water onto the matcha, after: [1, 2]}
  - {id: 4, action: Whisk in a zigzag until foamy, after: [3]}
  - {id: 5, action: Take a tall glass}
  - {id: 6, action: Put 5 ice cubes in the glass, after: [5]}
  - {id: 7, action: Pour 3/4 cup of milk into the glass, after: [5]}
  - {id: 8, action: Add 1 tsp syrup to the glass, after: [5]}
  - {id: 9, action: Stir the milk, after: [6, 7, 8]}
  - {id: 10, action: Float the matcha on the milk, after: [4, 9]}
---
name: rice and beans bowl
steps:
  - {id: 1, action: Tear the corner of a pouch of rice}
  - {id: 2, action: Microwave the pouch for 90 seconds, after: [1]}
  - {id: 3, action: Empty the rice into a bowl, after: [2]}
  - {id: 4, action: Rinse 1/2 can of pinto beans}
  - {id: 5, action: Put the beans in a microwave-safe cup, after: [4]}
  - {id: 6, action: Add 1/4 tsp cumin to the beans, after: [5]}
  - {id: 7, action: Add 2 tbsp salsa to the beans, after: [5]}
  - {id: 8, action: Stir the beans, after: [6, 7]}
  - {id: 9, action: Microwave the beans for 1 minute, after: [8]}
  - {id: 10, action: Pour the beans over the rice, after: [3, 9]}
  - {id: 11, action: Halve 1 avocado}
  - {id: 12, action: Slice one half, after: [11]}
  - {id: 13, action: Fan the avocado over the bowl, after: [10, 12]}
  - {id: 14, action: Add a spoonful of sour cream, after: [10]}
  - {id: 15, action: Sprinkle with 1 tbsp cheese, after: [10]}
---
name: leek and potato soup
steps:
  - {id: 1, action: trim the leek}
  - {id: 2, action: slice the leek, after: [1]}
  - {id: 3, action: rinse the leek, after: [2]}
  - {id: 4, action: peel the potatoes}
  - {id: 5, action: dice the potatoes, after: [4]}
  - {id: 6, action: turn on the stove}
  - {id: 7, action: melt butter in the pot, after: [6]}
  - {id: 8, action: add the leek, after: [3, 7]}
  - {id: 9, action: fry the leek, after: [8]}
  - {id: 10, action: add the potatoes, after: [5, 9]}
  - {id: 11, action: add stock, after: [9]}
  - {id: 12, action: simmer the soup, after: [10, 11]}
  - {id: 13, action: turn off the stove, after: [12]}
  - {id: 14, action: blend the soup, after: [13]}
  - {id: 15, action: add cream, after: [14]}
  - {id: 16, action: add salt, after: [14]}
  - {id: 17, action: serve the soup, after: [15, 16]}
---
name: bean salad
steps:
  - {id: 1, action: open beans}
  - {id: 2, action: drain beans, after: [1]}
  - {id: 3, action: put beans in bowl, after: [2]}
  - {id: 4, action: cut pepper}
  - {id: 5, action: put pepper in bowl, after: [4]}
  - {id: 6, action: peel onion}
  - {id: 7, action: cut onion, after: [6]}
  - {id: 8, action: put onion in bowl, after: [7]}
  - {id: 9, action: cut parsley}
  - {id: 10, action: put parsley in bowl, after: [9]}
  - {id: 11, action: pour oil}
  - {id: 12, action: pour lemon juice}
  - {id: 13, action: add mustard}
  - {id: 14, action: add sugar}
  - {id: 15, action: whisk dressing, after: [11, 12, 13, 14]}
  - {id: 16, action: pour dressing, after: [3, 5, 8, 10, 15]}
  - {id: 17, action: toss salad, after: [16]}
  - {id: 18, action: serve, after: [17]}
---
name: ham and cheese plate
steps:
  - {id: 1, action: take plate}
  - {id: 2, action: take bread}
  - {id: 3, action: slice bread, after: [2]}
  - {id: 4, action: take butter}
  - {id: 5, action: spread butter on bread, after: [3, 4]}
  - {id: 6, action: put bread on plate, after: [1, 5]}
  - {id: 7, action: open ham}
  - {id: 8, action: put ham on plate, after: [1, 7]}
  - {id: 9, action: take cheese}
  - {id: 10, action: cut cheese, after: [9]}
  - {id: 11, action: put cheese on plate, after: [1, 10]}
  - {id: 12, action: wash radishes}
  - {id: 13, action: put radishes on plate, after: [1, 12]}
  - {id: 14, action: put away butter, after: [5]}
  - {id: 15, action: carry plate to table, after: [6, 8, 11, 13]}
---
name: sausages and peas
steps:
  - {id: 1, action: take pan}
  - {id: 2, action: pour oil into pan, after: [1]}
  - {id: 3, action: turn on hob}
  - {id: 4, action: put sausages in pan, after: [2, 3]}
  - {id: 5, action: turn sausages, after: [4]}
  - {id: 6, action: fill pot with water}
  - {id: 7, action: boil water, after: [6]}
  - {id: 8, action: add peas, after: [7]}
  - {id: 9, action: drain peas, after: [8]}
  - {id: 10, action: take plate}
  - {id: 11, action: put sausages on plate, after: [5, 10]}
  - {id: 12, action: turn off hob, after: [5, 8]}
  - {id: 13, action: put peas on plate, after: [9, 10]}
  - {id: 14, action: add mustard, after: [11]}
  - {id: 15, action: eat, after: [13, 14]}
---
name: jacket potato with beans
steps:
  - {id: 1, action: Scrub 1 large potato under the tap}
  - {id: 2, action: Prick the potato all over with a fork, after: [1]}
  - {id: 3, action: Rub the skin with 1 tsp oil, after: [2]}
  - {id: 4, action: Set the potato on a microwave-safe plate, after: [3]}
  - {id: 5, action: Microwave on high for 4 minutes, after: [4]}
  - {id: 6, action: Turn the potato over using tongs, after: [5]}
  - {id: 7, action: "Microwave for 4 more minutes, until a knife slides in easily", after: [6]}
  - {id: 8, action: Open a tin of baked beans}
  - {id: 9, action: Tip the beans into a small saucepan, after: [8]}
  - {id: 10, action: Warm the beans over low heat for 3 minutes, after: [9]}
  - {id: 11, action: Grate 30 g of cheddar}
  - {id: 12, action: Slit the potato down the middle, after: [7]}
  - {id: 13, action: Fluff the inside with a fork, after: [12]}
  - {id: 14, action: Spoon the beans over the potato, after: [10, 13]}
  - {id: 15, action: Scatter the cheddar on top, after: [11, 14]}
---
name: greek salad
steps:
  - {id: 1, action: Wash 2 tomatoes}
  - {id: 2, action: Cut the tomatoes into wedges, after: [1]}
  - {id: 3, action: Peel half a cucumber}
  - {id: 4, action: Slice the cucumber into half moons, after: [3]}
  - {id: 5, action: Slice 1/4 red onion thinly}
  - {id: 6, action: Pit 8 olives}
  - {id: 7, action: Place the tomato wedges in a salad bowl, after: [2]}
  - {id: 8, action: Place the cucumber in the salad bowl, after: [4]}
  - {id: 9, action: Place the onion in the salad bowl, after: [5]}
  - {id: 10, action: Place the olives in the salad bowl, after: [6]}
  - {id: 11, action: Measure 2 tbsp olive oil into a jar}
  - {id: 12, action: Add 1 tbsp red wine vinegar to the jar}
  - {id: 13, action: Add 1/2 tsp oregano to the jar}
  - {id: 14, action: Screw on the lid and shake the jar well, after: [11, 12, 13]}
  - {id: 15, action: Pour the dressing over the vegetables, after: [7, 8, 9, 10, 14]}
  - {id: 16, action: Toss the salad lightly, after: [15]}
  - {id: 17, action: Crumble 50 g feta on top, after: [16]}
---
name: grilled cheese and ham sandwich
steps:
  - {id: 1, action: Lay 2 slices of bread on a chopping board}
  - {id: 2, action: Butter one side of each slice, after: [1]}
  - {id: 3, action: Flip one slice so that the buttered side is down, after: [2]}
  - {id: 4, action: Smear 1 tsp mustard on the bare side, after: [3]}
  - {id: 5, action: Lay a slice of ham over the mustard, after: [4]}
  - {id: 6, action: Grate 1/4 cup of gruyere}
  - {id: 7, action: Pile the gruyere on the ham, after: [5, 6]}
  - {id: 8, action: "Close the sandwich with the second slice, butter side up", after: [7]}
  - {id: 9, action: Preheat a skillet on medium-low heat}
  - {id: 10, action: Lower the sandwich into the skillet, after: [8, 9]}
  - {id: 11, action: "Cook for 3 minutes, pressing down with a spatula", after: [10]}
  - {id: 12, action: Flip the sandwich, after: [11]}
  - {id: 13, action: "Cook for 2 minutes more, until the cheese melts", after: [12]}
  - {id: 14, action: Slide the sandwich onto a plate, after: [13]}
  - {id: 15, action: Allow it to cool for a minute, after: [14]}
  - {id: 16, action: Cut it diagonally, after: [15]}
---
name: summer rolls
steps:
  - {id: 1, action: Boil 2 cups of water in a kettle}
  - {id: 2, action: Put 50 g rice vermicelli in a heatproof bowl}
  - {id: 3, action: Cover the vermicelli with the boiled water, after: [1, 2]}
  - {id: 4, action: Wait 4 minutes for the noodles to soften, after: [3]}
  - {id: 5, action: Drain the noodles in a colander, after: [4]}
  - {id: 6, action: Julienne 1 small carrot}
  - {id: 7, action: Shred 2 lettuce leaves}
  - {id: 8, action: Pluck 8 mint leaves from their stems}
  - {id: 9, action: Fill a shallow dish with warm water}
  - {id: 10, action: Dip a sheet of rice paper in the dish for 10 seconds, after: [9]}
  - {id: 11, action: Spread the wet sheet out on a board, after: [10]}
  - {id: 12, action: Place the lettuce on the lower third of the sheet, after: [7, 11]}
  - {id: 13, action: Place the carrot on the sheet, after: [6, 11]}
  - {id: 14, action: Place the noodles on the sheet, after: [5, 11]}
  - {id: 15, action: Place the mint on the sheet, after: [8, 11]}
  - {id: 16, action: Fold the bottom edge over the filling, after: [12, 13, 14, 15]}
  - {id: 17, action: Tuck in both sides, after: [16]}
  - {id: 18, action: Roll it up tightly, after: [17]}
  - {id: 19, action: Halve the roll with a wet knife, after: [18]}
---
name: egg mayonnaise sandwich
steps:
  - {id: 1, action: Place 2 eggs in a small pot}
  - {id: 2, action: Cover the eggs with cold water, after: [1]}
  - {id: 3, action: Boil the eggs for 9 minutes, after: [2]}
  - {id: 4, action: Fill a bowl with ice water}
  - {id: 5, action: Move the eggs to the ice water with a slotted spoon, after: [3, 4]}
  - {id: 6, action: Peel the eggs once they are cool, after: [5]}
  - {id: 7, action: Mash the eggs in a mixing bowl, after: [6]}
  - {id: 8, action: Snip 1 tbsp of chives}
  - {id: 9, action: Add 2 tbsp mayonnaise to the eggs, after: [7]}
  - {id: 10, action: Add 1/2 tsp mustard to the eggs, after: [7]}
  - {id: 11, action: Add the chives to the eggs, after: [7, 8]}
  - {id: 12, action: Add a pinch of black pepper to the eggs, after: [7]}
  - {id: 13, action: Mix until well combined, after: [9, 10, 11, 12]}
  - {id: 14, action: Toast 2 slices of bread}
  - {id: 15, action: Spread the mixture on one slice of toast, after: [13, 14]}
  - {id: 16, action: Top with a handful of cress, after: [15]}
  - {id: 17, action: Cover with the other slice, after: [16]}
  - {id: 18, action: Trim off the crusts, after: [17]}
---
name: crepes
steps:
  - {id: 1, action: Sift 1 cup of flour into a large bowl}
  - {id: 2, action: Make a well in the centre of the flour, after: [1]}
  - {id: 3, action: Crack 2 eggs into the well, after: [2]}
  - {id: 4, action: Pour 1 1/4 cups milk into the bowl, after: [2]}
  - {id: 5, action: Add a pinch of salt to the bowl, after: [2]}
  - {id: 6, action: Whisk until no lumps remain, after: [3, 4, 5]}
  - {id: 7, action: Rest the batter for 10 minutes, after: [6]}
  - {id: 8, action: Put a non-stick pan over medium heat}
  - {id: 9, action: Brush the pan with a little butter, after: [8]}
  - {id: 10, action: Ladle 1/4 cup of batter into the pan, after: [7, 9]}
  - {id: 11, action: Swirl the pan so the batter coats the base, after: [10]}
  - {id: 12, action: "Cook for 1 minute, until the edges lift", after: [11]}
  - {id: 13, action: Loosen the crepe with a spatula and flip it, after: [12]}
  - {id: 14, action: Cook the other side for 30 seconds, after: [13]}
  - {id: 15, action: Slide the crepe onto a plate, after: [14]}
  - {id: 16, action: Hull 4 strawberries}
  - {id: 17, action: Quarter the strawberries, after: [16]}
  - {id: 18, action: Spread 1 tbsp chocolate spread on the crepe, after: [15]}
  - {id: 19, action: Scatter the strawberries over the spread, after: [17, 18]}
  - {id: 20, action: Fold the crepe into a triangle, after: [19]}
---
name: nachos
steps:
  - {id: 1, action: Line a microwave-safe plate with parchment paper}
  - {id: 2, action: Spread 2 handfuls of tortilla chips on the plate, after: [1]}
  - {id: 3, action: Open a can of black beans}
  - {id: 4, action: Drain and rinse the beans, after: [3]}
  - {id: 5, action: Slice 1 jalapeno into rings}
  - {id: 6, action: Shred 1/2 cup of jack cheese}
  - {id: 7, action: Scatter 1/4 cup of the beans over the chips, after: [2, 4]}
  - {id: 8, action: Scatter the jalapeno over the chips, after: [2, 5]}
  - {id: 9, action: Cover everything with the shredded cheese, after: [6, 7, 8]}
  - {id: 10, action: Microwave the plate for 45 seconds or until the cheese bubbles, after: [9]}
  - {id: 11, action: Carefully take the plate out, after: [10]}
  - {id: 12, action: Dice 1 small tomato}
  - {id: 13, action: Slice 1 spring onion}
  - {id: 14, action: Top the nachos with the tomato, after: [11, 12]}
  - {id: 15, action: Top the nachos with the spring onion, after: [11, 13]}
  - {id: 16, action: Dollop 1 tbsp sour cream on the nachos, after: [11]}
---
name: poached egg on avocado toast
steps:
  - {id: 1, action: Fill a saucepan with 3 inches of water}
  - {id: 2, action: Heat the water until it barely simmers, after: [1]}
  - {id: 3, action: Add 1 tbsp vinegar to the water, after: [2]}
  - {id: 4, action: Crack 1 egg into a ramekin}
  - {id: 5, action: Swirl the water to make a whirlpool, after: [3]}
  - {id: 6, action: Slip the egg into the centre, after: [4, 5]}
  - {id: 7, action: Poach for 3 minutes, after: [6]}
  - {id: 8, action: Lift the egg out with a slotted spoon, after: [7]}
  - {id: 9, action: Blot the egg on a paper towel, after: [8]}
  - {id: 10, action: Put a slice of sourdough in the toaster}
  - {id: 11, action: Wait for the toast to pop up, after: [10]}
  - {id: 12, action: Cut an avocado in half}
  - {id: 13, action: Scoop one half into a small bowl, after: [12]}
  - {id: 14, action: Smash it with a fork, after: [13]}
  - {id: 15, action: Spread the avocado on the toast, after: [11, 14]}
  - {id: 16, action: Set the egg on top, after: [9, 15]}
  - {id: 17, action: Season with flaky salt, after: [16]}
  - {id: 18, action: Season with chilli flakes, after: [16]}
---
name: lemonade
steps:
  - {id: 1, action: Roll 3 lemons on the counter}
  - {id: 2, action: Halve the lemons, after: [1]}
  - {id: 3, action: Squeeze the lemons into a measuring cup, after: [2]}
  - {id: 4, action: Pick out the pips, after: [3]}
  - {id: 5, action: Combine 1/3 cup sugar and 1/3 cup water in a small pan}
  - {id: 6, action: "Heat, stirring, until the sugar dissolves", after: [5]}
  - {id: 7, action: Leave the syrup to cool for 5 minutes, after: [6]}
  - {id: 8, action: Pour the lemon juice into a jug, after: [4]}
  - {id: 9, action: Pour the syrup into the jug, after: [7]}
  - {id: 10, action: Add 2 cups of cold water to the jug}
  - {id: 11, action: Stir with a long spoon, after: [8, 9, 10]}
  - {id: 12, action: Fill a glass with ice}
  - {id: 13, action: Pour the lemonade over the ice, after: [11, 12]}
  - {id: 14, action: Garnish with a sprig of mint, after: [13]}
---
name: yogurt parfait
steps:
  - {id: 1, action: Rinse 1/2 cup of blueberries}
  - {id: 2, action: Dry the blueberries on a towel, after: [1]}
  - {id: 3, action: Toast 2 tbsp almonds in a dry pan}
  - {id: 4, action: Roughly chop the almonds, after: [3]}
  - {id: 5, action: Spoon 1 cup of Greek yogurt into a bowl}
  - {id: 6, action: Add 1/2 tsp vanilla to the yogurt, after: [5]}
  - {id: 7, action: Add 2 tsp maple syrup to the yogurt, after: [5]}
  - {id: 8, action: Beat the yogurt until creamy, after: [6, 7]}
  - {id: 9, action: Layer half of the yogurt in a glass, after: [8]}
  - {id: 10, action: Add a layer of granola to the glass, after: [9]}
  - {id: 11, action: Add the remaining yogurt to the glass, after: [10]}
  - {id: 12, action: Top with the blueberries, after: [2, 11]}
  - {id: 13, action: Top with the almonds, after: [4, 11]}
  - {id: 14, action: Chill for 10 minutes before eating, after: [12, 13]}
---
name: potato rosti
steps:
  - {id: 1, action: Peel 2 potatoes}
  - {id: 2, action: Grate the potatoes coarsely, after: [1]}
  - {id: 3, action: Wrap the grated potato in a clean tea towel, after: [2]}
  - {id: 4, action: Wring out as much liquid as you can, after: [3]}
  - {id: 5, action: Empty the potato into a bowl, after: [4]}
  - {id: 6, action: Mince 1 shallot}
  - {id: 7, action: Add the shallot to the bowl, after: [5, 6]}
  - {id: 8, action: Add 1 tbsp cornflour to the bowl, after: [5]}
  - {id: 9, action: Season with 1/2 tsp salt, after: [5]}
  - {id: 10, action: Season with 1/4 tsp pepper, after: [5]}
  - {id: 11, action: Combine with your hands, after: [7, 8, 9, 10]}
  - {id: 12, action: Shape into 4 flat patties, after: [11]}
  - {id: 13, action: Heat 2 tbsp oil in a heavy pan}
  - {id: 14, action: Place the patties in the hot oil, after: [12, 13]}
  - {id: 15, action: Fry for 4 minutes until the underside is crisp, after: [14]}
  - {id: 16, action: Flip the patties, after: [15]}
  - {id: 17, action: Reduce the heat to low, after: [16]}
  - {id: 18, action: Fry for a further 4 minutes, after: [17]}
  - {id: 19, action: Line a plate with paper towels}
  - {id: 20, action: Transfer the rosti to the plate, after: [18, 19]}
---
name: shakshuka
steps:
  - {id: 1, action: Dice 1/2 onion}
  - {id: 2, action: Remove the seeds from 1 red pepper}
  - {id: 3, action: Dice the red pepper, after: [2]}
  - {id: 4, action: Crush 2 garlic cloves}
  - {id: 5, action: Open a can of chopped tomatoes}
  - {id: 6, action: Heat 1 tbsp olive oil in a wide pan}
  - {id: 7, action: Add the onion to the pan, after: [1, 6]}
  - {id: 8, action: Add the red pepper to the pan, after: [3, 6]}
  - {id: 9, action: "Soften for 5 minutes, stirring occasionally", after: [7, 8]}
  - {id: 10, action: Add the garlic to the pan, after: [4, 9]}
  - {id: 11, action: Add 1 tsp cumin to the pan, after: [9]}
  - {id: 12, action: Add 1 tsp smoked paprika to the pan, after: [9]}
  - {id: 13, action: Stir for 1 minute, after: [10, 11, 12]}
  - {id: 14, action: Pour in the tomatoes, after: [5, 13]}
  - {id: 15, action: Simmer for 8 minutes until the sauce thickens, after: [14]}
  - {id: 16, action: Make 2 hollows in the sauce with a spoon, after: [15]}
  - {id: 17, action: Break an egg into each hollow, after: [16]}
  - {id: 18, action: Put the lid on, after: [17]}
  - {id: 19, action: Cook on low until the whites are set, after: [18]}
  - {id: 20, action: Uncover the pan, after: [19]}
  - {id: 21, action: Tear a few basil leaves}
  - {id: 22, action: Scatter the basil over the eggs, after: [20, 21]}
  - {id: 23, action: Grind black pepper over the eggs, after: [20]}
---
name: beef stew
steps:
  - {id: 1, action: cut the beef into cubes}
  - {id: 2, action: toss the beef in flour, after: [1]}
  - {id: 3, action: heat the oil in a casserole}
  - {id: 4, action: brown the beef in batches, after: [2, 3]}
  - {id: 5, action: set aside, after: [4]}
  - {id: 6, action: peel the onions}
  - {id: 7, action: slice the onions, after: [6]}
  - {id: 8, action: add the onions to the pan, after: [5, 7]}
  - {id: 9, action: fry, after: [8]}
  - {id: 10, action: return the beef to the pan, after: [9]}
  - {id: 11, action: pour in the stock, after: [9]}
  - {id: 12, action: bring to the boil, after: [10, 11]}
  - {id: 13, action: reduce the heat, after: [12]}
  - {id: 14, action: cover, after: [12]}
  - {id: 15, action: simmer, after: [13, 14]}
  - {id: 16, action: stir in the parsley, after: [15]}
  - {id: 17, action: serve, after: [16]}
---
name: victoria sponge
steps:
  - {id: 1, action: heat the oven}
  - {id: 2, action: grease the tins}
  - {id: 3, action: cream the butter and sugar}
  - {id: 4, action: beat in the eggs, after: [3]}
  - {id: 5, action: fold in the flour, after: [4]}
  - {id: 6, action: divide between the tins, after: [2, 5]}
  - {id: 7, action: bake, after: [1, 6]}
  - {id: 8, action: leave to cool, after: [7]}
  - {id: 9, action: turn out onto a rack, after: [8]}
  - {id: 10, action: whip the cream}
  - {id: 11, action: spread one cake with jam, after: [9]}
  - {id: 12, action: top with the cream, after: [10, 11]}
  - {id: 13, action: put the other cake on top, after: [12]}
  - {id: 14, action: dust with icing sugar, after: [13]}
---
name: poached chicken salad
steps:
  - {id: 1, action: put the chicken in a pan of water}
  - {id: 2, action: bring to a simmer, after: [1]}
  - {id: 3, action: turn the heat to low, after: [2]}
  - {id: 4, action: poach, after: [3]}
  - {id: 5, action: wash the lettuce}
  - {id: 6, action: slice the radishes}
  - {id: 7, action: whisk the oil and vinegar}
  - {id: 8, action: lift the chicken onto a board, after: [4]}
  - {id: 9, action: let it cool, after: [8]}
  - {id: 10, action: pull it into shreds, after: [9]}
  - {id: 11, action: "put the lettuce, radishes and chicken in a bowl", after: [5, 6, 10]}
  - {id: 12, action: pour over the dressing, after: [7, 11]}
  - {id: 13, action: toss, after: [12]}
  - {id: 14, action: serve, after: [13]}
---
name: tomato sauce for pasta
steps:
  - {id: 1, action: chop the garlic}
  - {id: 2, action: warm the oil in a saucepan}
  - {id: 3, action: add the garlic, after: [1, 2]}
  - {id: 4, action: cook, after: [3]}
  - {id: 5, action: tip in the tomatoes, after: [4]}
  - {id: 6, action: season, after: [5]}
  - {id: 7, action: simmer, after: [6]}
  - {id: 8, action: bring a pot of water to the boil}
  - {id: 9, action: add the pasta, after: [8]}
  - {id: 10, action: cook, after: [9]}
  - {id: 11, action: drain the pasta, after: [10]}
  - {id: 12, action: stir it into the sauce, after: [7, 11]}
  - {id: 13, action: tear the basil}
  - {id: 14, action: scatter the basil over the top, after: [12, 13]}
---
name: roast chicken
steps:
  - {id: 1, action: preheat the oven}
  - {id: 2, action: pat the chicken dry}
  - {id: 3, action: rub it with butter, after: [2]}
  - {id: 4, action: season well, after: [3]}
  - {id: 5, action: halve the lemon}
  - {id: 6, action: put the lemon in the cavity, after: [2, 5]}
  - {id: 7, action: place in a roasting tin, after: [4, 6]}
  - {id: 8, action: roast, after: [1, 7]}
  - {id: 9, action: baste with the juices, after: [8]}
  - {id: 10, action: return to the oven, after: [9]}
  - {id: 11, action: remove from the oven, after: [10]}
  - {id: 12, action: cover with foil, after: [11]}
  - {id: 13, action: rest, after: [12]}
  - {id: 14, action: carve, after: [13]}
---
name: oat biscuits
steps:
  - {id: 1, action: preheat the oven}
  - {id: 2, action: line a baking sheet with parchment}
  - {id: 3, action: melt the butter and syrup in a pan}
  - {id: 4, action: remove from the heat, after: [3]}
  - {id: 5, action: "mix the oats, flour and sugar in a bowl"}
  - {id: 6, action: pour in the melted butter, after: [4, 5]}
  - {id: 7, action: stir, after: [6]}
  - {id: 8, action: roll into balls, after: [7]}
  - {id: 9, action: place on the sheet, after: [2, 8]}
  - {id: 10, action: flatten slightly, after: [9]}
  - {id: 11, action: bake, after: [1, 10]}
  - {id: 12, action: cool on the sheet, after: [11]}
  - {id: 13, action: transfer to a wire rack, after: [12]}
---
name: pilau rice
steps:
  - {id: 1, action: rinse the rice}
  - {id: 2, action: soak it, after: [1]}
  - {id: 3, action: slice the onion}
  - {id: 4, action: melt the butter in a pot}
  - {id: 5, action: fry the onion, after: [3, 4]}
  - {id: 6, action: add the spices, after: [5]}
  - {id: 7, action: drain the rice, after: [2]}
  - {id: 8, action: add it to the pot, after: [6, 7]}
  - {id: 9, action: stir, after: [8]}
  - {id: 10, action: pour in the water, after: [9]}
  - {id: 11, action: bring to a boil, after: [10]}
  - {id: 12, action: put on the lid, after: [11]}
  - {id: 13, action: lower the heat, after: [11]}
  - {id: 14, action: cook, after: [12, 13]}
  - {id: 15, action: take off the heat, after: [14]}
  - {id: 16, action: leave to stand, after: [15]}
  - {id: 17, action: fluff with a fork, after: [16]}
---
name: white loaf
steps:
  - {id: 1, action: dissolve the yeast in warm water}
  - {id: 2, action: let it stand, after: [1]}
  - {id: 3, action: combine the flour and salt in a large bowl}
  - {id: 4, action: add the yeast mixture, after: [2, 3]}
  - {id: 5, action: mix to a dough, after: [4]}
  - {id: 6, action: flour the counter}
  - {id: 7, action: knead, after: [5, 6]}
  - {id: 8, action: oil a bowl}
  - {id: 9, action: put the dough in the bowl, after: [7, 8]}
  - {id: 10, action: cover, after: [9]}
  - {id: 11, action: leave to rise, after: [10]}
  - {id: 12, action: punch down the dough, after: [11]}
  - {id: 13, action: shape it into a loaf, after: [12]}
  - {id: 14, action: let it rise again, after: [13]}
  - {id: 15, action: preheat the oven}
  - {id: 16, action: bake, after: [14, 15]}
  - {id: 17, action: cool before slicing, after: [16]}
---
name: fish pie
steps:
  - {id: 1, action: peel the potatoes}
  - {id: 2, action: boil the potatoes, after: [1]}
  - {id: 3, action: drain the potatoes, after: [2]}
  - {id: 4, action: mash with butter, after: [3]}
  - {id: 5, action: heat the oven}
  - {id: 6, action: put the fish and milk in a pan}
  - {id: 7, action: simmer gently, after: [6]}
  - {id: 8, action: strain the milk into a jug, after: [7]}
  - {id: 9, action: flake the fish into a dish, after: [8]}
  - {id: 10, action: thicken the milk with flour, after: [8]}
  - {id: 11, action: pour the sauce over the fish, after: [9, 10]}
  - {id: 12, action: spread the mash on top, after: [4, 11]}
  - {id: 13, action: sprinkle with cheese, after: [12]}
  - {id: 14, action: bake, after: [5, 13]}
  - {id: 15, action: serve with peas, after: [14]}
---
name: custard
steps:
  - {id: 1, action: separate the eggs}
  - {id: 2, action: whisk the yolks with the sugar, after: [1]}
  - {id: 3, action: heat the milk in a saucepan}
  - {id: 4, action: pour the milk onto the yolks, after: [2, 3]}
  - {id: 5, action: whisk, after: [4]}
  - {id: 6, action: return to the pan, after: [5]}
  - {id: 7, action: cook over low heat, after: [6]}
  - {id: 8, action: remove from the heat, after: [7]}
  - {id: 9, action: stir in the vanilla, after: [8]}
  - {id: 10, action: strain into a jug, after: [9]}
  - {id: 11, action: chill, after: [10]}
---
name: marinated steak
steps:
  - {id: 1, action: "mix the soy sauce, garlic and oil in a dish"}
  - {id: 2, action: add the steak, after: [1]}
  - {id: 3, action: turn to coat, after: [2]}
  - {id: 4, action: refrigerate, after: [3]}
  - {id: 5, action: light the grill}
  - {id: 6, action: take the steak out of the marinade, after: [4]}
  - {id: 7, action: discard the marinade, after: [6]}
  - {id: 8, action: grill, after: [5, 6]}
  - {id: 9, action: flip, after: [8]}
  - {id: 10, action: cook, after: [9]}
  - {id: 11, action: transfer to a board, after: [10]}
  - {id: 12, action: let rest, after: [11]}
  - {id: 13, action: slice against the grain, after: [12]}
  - {id: 14, action: serve, after: [13]}
---
name: pumpkin soup
steps:
  - {id: 1, action: peel the pumpkin}
  - {id: 2, action: cut it into chunks, after: [1]}
  - {id: 3, action: chop the onion}
  - {id: 4, action: heat the butter in a large pot}
  - {id: 5, action: soften the onion, after: [3, 4]}
  - {id: 6, action: add the pumpkin and stock, after: [2, 5]}
  - {id: 7, action: bring to the boil, after: [6]}
  - {id: 8, action: skim the surface, after: [7]}
  - {id: 9, action: turn down the heat, after: [7]}
  - {id: 10, action: simmer, after: [8, 9]}
  - {id: 11, action: toast the seeds in a dry pan}
  - {id: 12, action: blend, after: [10]}
  - {id: 13, action: taste, after: [12]}
  - {id: 14, action: season, after: [13]}
  - {id: 15, action: ladle into bowls, after: [14]}
  - {id: 16, action: sprinkle with the seeds, after: [11, 15]}
---
name: jam tarts
steps:
  - {id: 1, action: rub the butter into the flour}
  - {id: 2, action: add the water, after: [1]}
  - {id: 3, action: bring together into a ball, after: [2]}
  - {id: 4, action: wrap in cling film, after: [3]}
  - {id: 5, action: chill, after: [4]}
  - {id: 6, action: heat the oven}
  - {id: 7, action: butter a tart tin}
  - {id: 8, action: roll out the pastry, after: [5]}
  - {id: 9, action: cut out circles, after: [8]}
  - {id: 10, action: press them into the tin, after: [7, 9]}
  - {id: 11, action: spoon in the jam, after: [10]}
  - {id: 12, action: bake, after: [6, 11]}
  - {id: 13, action: allow to cool, after: [12]}
---
name: braised red cabbage
steps:
  - {id: 1, action: quarter the cabbage}
  - {id: 2, action: remove the core, after: [1]}
  - {id: 3, action: shred finely, after: [2]}
  - {id: 4, action: peel the apples}
  - {id: 5, action: grate the apples, after: [4]}
  - {id: 6, action: put the cabbage and apples in a pan, after: [3, 5]}
  - {id: 7, action: add the vinegar and sugar}
  - {id: 8, action: cover, after: [6, 7]}
  - {id: 9, action: cook over low heat, after: [8]}
  - {id: 10, action: uncover, after: [9]}
  - {id: 11, action: boil off the liquid, after: [10]}
  - {id: 12, action: season to taste, after: [11]}
  - {id: 13, action: serve hot, after: [12]}
---
name: vegetable omelette
steps:
  - {id: 1, action: cut onion}
  - {id: 2, action: cut pepper}
  - {id: 3, action: cut ham}
  - {id: 4, action: crack eggs}
  - {id: 5, action: add milk}
  - {id: 6, action: add salt}
  - {id: 7, action: add paprika}
  - {id: 8, action: beat eggs, after: [4, 5, 6, 7]}
  - {id: 9, action: heat pan}
  - {id: 10, action: add butter, after: [9]}
  - {id: 11, action: add onion, after: [1, 10]}
  - {id: 12, action: add pepper, after: [2, 10]}
  - {id: 13, action: add ham, after: [3, 10]}
  - {id: 14, action: stir, after: [11, 12, 13]}
  - {id: 15, action: pour eggs, after: [8, 14]}
  - {id: 16, action: fold, after: [15]}
  - {id: 17, action: serve, after: [16]}
---
name: muesli
steps:
  - {id: 1, action: add oats}
  - {id: 2, action: add raisins}
  - {id: 3, action: add seeds}
  - {id: 4, action: chop nuts}
  - {id: 5, action: add nuts, after: [4]}
  - {id: 6, action: peel banana}
  - {id: 7, action: cut banana, after: [6]}
  - {id: 8, action: add banana, after: [7]}
  - {id: 9, action: wash berries}
  - {id: 10, action: add berries, after: [9]}
  - {id: 11, action: pour milk}
  - {id: 12, action: add honey}
  - {id: 13, action: mix, after: [1, 2, 3, 5, 8, 10, 11, 12]}
  - {id: 14, action: eat, after: [13]}
---
name: marinade
steps:
  - {id: 1, action: pour soy sauce}
  - {id: 2, action: pour oil}
  - {id: 3, action: add honey}
  - {id: 4, action: add chilli}
  - {id: 5, action: peel garlic}
  - {id: 6, action: crush garlic, after: [5]}
  - {id: 7, action: add garlic, after: [6]}
  - {id: 8, action: mix marinade, after: [1, 2, 3, 4, 7]}
  - {id: 9, action: cut tofu}
  - {id: 10, action: put tofu into dish, after: [9]}
  - {id: 11, action: cut courgette}
  - {id: 12, action: put courgette into dish, after: [11]}
  - {id: 13, action: add marinade, after: [8, 10, 12]}
  - {id: 14, action: cover dish, after: [13]}
  - {id: 15, action: put dish into fridge, after: [14]}
---
name: punch
steps:
  - {id: 1, action: wash orange}
  - {id: 2, action: cut orange, after: [1]}
  - {id: 3, action: put orange into jug, after: [2]}
  - {id: 4, action: cut apple}
  - {id: 5, action: put apple into jug, after: [4]}
  - {id: 6, action: pour juice}
  - {id: 7, action: pour lemonade}
  - {id: 8, action: add ice}
  - {id: 9, action: add mint}
  - {id: 10, action: stir punch, after: [3, 5, 6, 7, 8, 9]}
  - {id: 11, action: take glasses}
  - {id: 12, action: pour punch into glasses, after: [10, 11]}
