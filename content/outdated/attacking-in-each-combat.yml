format: 1
title: A creature that must attack in a turn must attack in each of its combats
summary: >-
  Attacking once used to satisfy an effect that made a creature attack during a turn. If that turn has several combat
  phases, the creature now has to attack in every one in which it can.
rulings:
  - ruling: ghj2chcunw
    card: Relentless Assault
    rule: "508.1d"
    note: >-
      A creature that has to attack this turn must attack in the additional combat too if it can, just like one that
      attacks each combat.
