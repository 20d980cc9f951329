name: baked potato
steps:
  - {action: turn on oven, say: Turn the oven on to 200 °C.}
  - wash potato
  - {action: prick potato with fork, after: [wash potato]}
  - {action: put potato into oven, after: [turn on oven, prick potato with fork], timer: 60 min}
  - {action: grate cheese, optional: true}
  - {action: take potato out of oven, after: [put potato into oven], say: Take the potato out with oven gloves.}
  - {action: turn off oven, after: [put potato into oven], safety: true}
  - {action: cut potato open, after: [take potato out of oven]}
  - {action: add butter, after: [cut potato open], optional: true, once: true}
