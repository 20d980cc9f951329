name: porridge
steps:
  - {action: pour oats into pot, once: true, say: Pour 1/2 cup of oats into the pot.}
  - {action: pour milk into pot, once: true, say: Pour 1 cup of milk into the pot.}
  - {action: turn on stove, after: [pour milk into pot], say: Turn the stove on to a medium heat.}
  - {action: stir porridge, after: [pour oats into pot, turn on stove], timer: 5 min}
  - {action: turn off stove, after: [stir porridge], safety: true}
  - {action: serve porridge into bowl, after: [stir porridge]}
  - {action: slice banana, optional: true}
  - {action: add honey, optional: true, once: true, say: Add 1 tsp of honey.}
