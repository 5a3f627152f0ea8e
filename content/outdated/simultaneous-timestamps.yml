format: 1
title: Timestamps of permanents that enter together
summary: >-
  The active player used to choose the order of timestamps for everything that entered at the same time. Now each
  player orders their own permanents: the active player's come first, and then the others' in turn order.
rulings:
  - ruling: yw6wwnrmah
    card: Twilight's Call
    rule: "613.7m"
    note: >-
      The active player now orders only their own creatures, which get the earliest timestamps. Each other player then
      orders theirs, in turn order.
