# The salad action set of Tecson et al.
name: salad
steps:
  - cut lettuce
  - {action: place lettuce into bowl, after: [cut lettuce]}
  - cut tomato
  - {action: place tomato into bowl, after: [cut tomato]}
  - cut cucumber
  - {action: place cucumber into bowl, after: [cut cucumber]}
  - {action: cut cheese, optional: true}
  - {action: place cheese into bowl, after: [cut cheese], optional: true}
  - {action: add oil, optional: true}
  - {action: add vinegar, optional: true}
  - {action: add salt, optional: true, once: true, say: Add a pinch of salt.}
  - {action: add pepper, optional: true, once: true, say: Add a little pepper.}
  - {action: mix dressing, after: [add oil, add vinegar], optional: true}
  - {action: add dressing, after: [mix dressing], optional: true}
  - {action: mix ingredients, optional: true}
  - action: serve salad onto plate
    after: [place lettuce into bowl, place tomato into bowl, place cucumber into bowl]
