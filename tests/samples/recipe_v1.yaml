version: 1
name: Pasta Salad
steps:
  - Cut tomato
  - action: turn on stove
  - action: boil pasta
    after: [Turn On Stove]
    timer: 9 min
    duration: 20 s
  - {action: stir, id: first stir, after: boil pasta}
  - {action: stir, id: second stir, after: [first stir]}
  - action: turn off stove
    after: [boil pasta]
    safety: true
    added: true
  - action: add salt
    optional: true
    once: true
    say: Add a pinch of salt.
