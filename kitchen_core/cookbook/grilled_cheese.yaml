name: grilled cheese
steps:
  - {action: butter bread, say: Butter 2 slices of bread.}
  - slice cheese
  - {action: put cheese between bread, after: [butter bread, slice cheese]}
  - {action: turn on stove, say: Turn the stove on to a medium heat.}
  - {action: put sandwich into pan, after: [put cheese between bread, turn on stove], timer: 3 min}
  - {action: flip sandwich, after: [put sandwich into pan], timer: 2 min}
  - {action: turn off stove, after: [flip sandwich], safety: true}
  - {action: serve sandwich onto plate, after: [flip sandwich]}
