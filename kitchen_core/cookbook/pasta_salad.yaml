name: pasta salad
steps:
  - {action: pour water into pot, say: Fill the pot halfway with water.}
  - {action: turn on stove, after: [pour water into pot]}
  - action: boil pasta
    after: [turn on stove]
    timer: 9 min
    say: Put 1 cup of pasta into the boiling water.
  - cut tomato
  - cut cucumber
  - {action: turn off stove, after: [boil pasta], safety: true}
  - {action: drain pasta, after: [boil pasta], say: Drain the pasta in the sink.}
  - {action: pour oil, optional: true, once: true, say: Pour 1 tbsp of oil into the bowl.}
  - {action: add salt, optional: true, once: true, say: Add a pinch of salt.}
  - action: mix salad
    after: [drain pasta, cut tomato, cut cucumber]
    say: Mix the pasta and the vegetables in the bowl.
