name: tea
steps:
  - {action: fill kettle, say: Fill the kettle with water.}
  - {action: switch on kettle, after: [fill kettle]}
  - {action: put tea bag into mug, once: true}
  - {action: pour hot water into mug, after: [switch on kettle, put tea bag into mug], timer: 3 min}
  - {action: take out tea bag, after: [pour hot water into mug]}
  - {action: pour milk, optional: true, once: true, say: Add a splash of milk.}
  - {action: add sugar, optional: true, once: true, say: Add 1 tsp of sugar.}
