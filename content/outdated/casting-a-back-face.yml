format: 1
title: A back face can be cast transformed
since: "2021"
summary: >-
  The back face of a transforming double-faced card could once never be cast. Disturb, and later Sieges, let a player
  cast such a card transformed, with its back face up on the stack.
rulings:
  - ruling: hdxjq4m4qs
    card: Nevermore
    rule: "712.8a"
    note: >-
      The back face of a transforming card can now be cast, with disturb for example. Nevermore stops that only if you
      named the back face.
