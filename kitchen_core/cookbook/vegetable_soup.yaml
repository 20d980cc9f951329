name: vegetable soup
steps:
  - cut onion
  - cut carrot
  - peel potato
  - {action: cut potato, after: [peel potato]}
  - {action: pour oil into pot, once: true, say: Pour 1 tbsp of oil into the pot.}
  - {action: turn on stove, say: Turn the stove on to a medium heat.}
  - {action: fry onion, after: [cut onion, pour oil into pot, turn on stove], timer: 4 min}
  - {action: put vegetables into pot, after: [fry onion, cut carrot, cut potato]}
  - {action: pour stock into pot, after: [put vegetables into pot], timer: 20 min, say: Pour in 2 cups of stock.}
  - {action: add salt, optional: true, once: true, say: Add 1/2 tsp of salt.}
  - {action: turn off stove, after: [pour stock into pot], safety: true}
  - {action: ladle soup into bowl, after: [pour stock into pot]}
