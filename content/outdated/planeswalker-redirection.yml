format: 1
title: Damage is no longer redirected to planeswalkers
since: "2018-04"
summary: >-
  Noncombat damage that would be dealt to an opponent could be redirected to one of their planeswalkers. That rule is
  gone, and older cards were reworded to say whether they can target a planeswalker.
rulings:
  - ruling: cqjbr3gghy
    card: Sarkhan the Mad
    rule: "306.7"
    note: >-
      Damage can no longer be redirected to a planeswalker. Sarkhan's last ability now targets one player or one
      planeswalker, and all your Dragons deal their damage to that target.
