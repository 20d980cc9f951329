# The sandwich action set of Tecson et al. Each spread can go on either slice, so most steps are alternatives.
name: sandwich
steps:
  - {action: place peanut butter onto bread 1, optional: true}
  - {action: spread peanut butter onto bread 1, after: [place peanut butter onto bread 1], optional: true}
  - {action: place peanut butter onto bread 2, optional: true}
  - {action: spread peanut butter onto bread 2, after: [place peanut butter onto bread 2], optional: true}
  - {action: place jam onto bread 2, optional: true}
  - {action: spread jam onto bread 2, after: [place jam onto bread 2], optional: true}
  - action: spread jam onto peanut butter on bread 2
    after: [place jam onto bread 2, spread peanut butter onto bread 2]
    optional: true
  - {action: place jam onto bread 1, optional: true}
  - {action: spread jam onto bread 1, after: [place jam onto bread 1], optional: true}
  - action: spread jam onto peanut butter on bread 1
    after: [place jam onto bread 1, spread peanut butter onto bread 1]
    optional: true
  - action: spread jam next to peanut butter on bread 1
    after: [place jam onto bread 1, place peanut butter onto bread 1]
    optional: true
  - action: spread peanut butter onto jam on bread 1
    after: [place peanut butter onto bread 1, spread jam onto bread 1]
    optional: true
  - put bread together
  - {action: cut off crusts, optional: true}
  - {action: cut sandwich, after: [put bread together], optional: true}
  - {action: serve sandwich onto plate, after: [put bread together]}
