format: 1
title: No more damage assignment order
since: "2024-11"
summary: >-
  Players used to put blockers in order as they were declared, and had to assign lethal damage to each before moving
  on to the next. That step is gone. A creature's controller now divides its combat damage freely among the creatures
  that block it or that it blocks.
rulings:
  - ruling: rgk8b9g49t
    card: Banding Sliver
    rule: "510.1c"
    note: >-
      Nobody chooses a damage assignment order any more. If the creatures lose banding, the other creature's
      controller simply divides its damage among them in any way.
  - ruling: yafj9pza2h
    card: Stack of Paperwork
    rule: "510.1c"
    note: >-
      Blockers are no longer put in order. An attacking creature's controller divides its damage among the blockers in
      any way, without having to assign lethal damage to one first.
  - ruling: uxnafys19x
    card: Baton of Morale
    rule: "510.1c"
    note: >-
      There is no damage assignment order left to ignore. The player with the banding creature still divides the
      other creature's combat damage, in any way they like.
