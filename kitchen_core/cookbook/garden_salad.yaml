name: garden salad
steps:
  - cut tomato
  - cut cucumber
  - cut carrot
  - {action: pour oil, once: true, say: Pour 1 tbsp of oil into the bowl.}
  - action: mix salad
    after: [cut tomato, cut cucumber, cut carrot, pour oil]
    say: Mix the salad in the bowl.
