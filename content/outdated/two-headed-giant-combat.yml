format: 1
title: Two-Headed Giant creatures attack one player
since: "2018"
summary: >-
  In Two-Headed Giant, creatures used to attack the other team as a whole, and you chose which player an ability meant
  by the attacking or defending player. Each creature now attacks one player, planeswalker or battle, and that settles
  who is meant.
rulings:
  - ruling: p6mqt2ntga
    card: Campaign of Vengeance
    rule: "805.10e"
    note: >-
      You no longer choose the player as the ability resolves. In Two-Headed Giant each creature attacks one opponent,
      or something that they control or protect, and that opponent loses the 1 life.
  - ruling: kcgbnm9jj7
    card: Souls of the Faultless
    rule: "805.10c"
    note: >-
      You can no longer choose either member of the attacking team. The player who loses life is the one who controls
      the creature that Souls of the Faultless blocked.
