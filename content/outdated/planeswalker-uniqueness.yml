format: 1
title: No more planeswalker uniqueness rule
since: "2017-09"
summary: >-
  A player couldn't keep two planeswalkers with the same planeswalker type, such as two different Jaces. That rule is
  gone. Planeswalkers were made legendary, so only those with the same name clash.
rulings:
  - ruling: uktcbpvghn
    card: Indestructibility
    rule: "306.4"
    note: >-
      Two planeswalkers with the same subtype no longer send one to the graveyard; only the legend rule applies, and
      it goes by name. The other reasons listed here still hold.
