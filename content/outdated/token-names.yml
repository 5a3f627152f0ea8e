format: 1
title: A token's name ends in “Token”
since: "2021"
summary: >-
  A token that its effect didn't name used to be named after its subtypes, so it could share a name with a card. Its
  name is now its subtypes followed by the word “Token”, as in “Goblin Token”.
rulings:
  - ruling: t4614ved1d
    card: Volrath's Laboratory
    rule: "111.4"
    note: >-
      The token's name is now the chosen creature type followed by “Token”. If you chose Goblin, it is named Goblin
      Token.
  - ruling: f7hnrxzpjw
    card: Hunted Dragon
    rule: "111.4"
    note: >-
      The tokens are now named Knight Token. They are still white, and their creature type is still Knight.
  - ruling: qtsxb6ndzj
    card: Scuttletide
    rule: "111.4"
    note: >-
      The token is now named Clue Token. Clue is still an artifact type and not a creature type.
  - ruling: ym2acnna5t
    card: Oddly Uneven
    rule: "111.4"
    note: >-
      A token that wasn't given a name now has “Token” after its creature types. A Human Soldier token is named Human
      Soldier Token, which is three words.
  - ruling: td8upcbf36
    card: Isle of Vesuva
    rule: "111.4"
    note: >-
      A token that wasn't given a name, and isn't a copy, now has “Token” after its creature types. A Zombie token is
      named Zombie Token.
  - ruling: fdvw98rnzt
    card: Clarion Ultimatum
    rule: "111.4"
    note: >-
      An Illusion token is now named Illusion Token, so choosing one doesn't let you find Illusion // Reality. A card
      that isn't a permanent card still can't be put onto the battlefield.
