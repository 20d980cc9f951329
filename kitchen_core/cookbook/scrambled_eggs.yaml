name: scrambled eggs
steps:
  - {action: crack eggs, say: Crack 2 eggs into a bowl.}
  - {action: add salt, optional: true, once: true, say: Add a pinch of salt.}
  - {action: whisk eggs, after: [crack eggs]}
  - {action: turn on stove, say: Turn the stove on to a low heat.}
  - {action: melt butter, after: [turn on stove], say: Melt 1 tsp of butter in the pan.}
  - {action: pour eggs into pan, after: [whisk eggs, melt butter]}
  - {action: stir eggs, after: [pour eggs into pan], timer: 3 min, say: Stir the eggs until they are set.}
  - {action: turn off stove, after: [stir eggs], safety: true}
  - {action: serve eggs onto plate, after: [stir eggs]}
