"103.1":
  gloss: "The players settle who goes first, and turns go round the table from there."
  hash: "2d6d74130a"
"103.2b":
  gloss: "Before the game, each player may show one companion that their deck qualifies for."
  hash: "9ced4c8e9e"
"103.5":
  gloss: "Everyone draws seven. A mulligan redraws seven, then bottoms one card for each mulligan taken."
  hash: "488e66e7d0"
"103.5b":
  gloss: "Some cards can be used just before you say whether you will mulligan."
  hash: "1772e2bbc6"
"103.5c":
  gloss: "With three or more players, your first mulligan costs no card."
  hash: "13f9f3682a"
"103.6":
  gloss: "After mulligans, players use cards from their opening hands, in turn order."
  hash: "8f5837ed79"
"103.6a":
  gloss: "A card that may start on the battlefield is put there before the first turn."
  hash: "0696d2685f"
"103.6b":
  gloss: "A card that may be revealed from an opening hand is revealed once, before the first turn."
  hash: "077c58e1af"
"103.8":
  gloss: "Once the game is set up, the starting player's turn begins."
  hash: "51efcd5c55"
"103.8a":
  gloss: "With two players, whoever goes first has no draw step in that first turn."
  hash: "9248753533"
