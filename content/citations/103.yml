"103.1":
  gloss: "The players settle who goes first, and turns go round the table from there."
  hash: "2d6d74130a"
"103.2b":
  gloss: "Before the game, each player may show one companion that their deck qualifies for."
  hash: "9ced4c8e9e"
"103.4":
  gloss: "Players start at 20 life, unless the format says otherwise."
  hash: "d174fa031c"
"103.4a":
  gloss: "A Two-Headed Giant team starts at 30 life."
  hash: "1668ae89ae"
"103.4c":
  gloss: "Commander players start at 40 life."
  hash: "56a4340585"
"103.4d":
  gloss: "Brawl starts at 25 life for two players, and 30 for more."
  hash: "04987d6b30"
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
"103.8b":
  gloss: "The team that starts a Two-Headed Giant game misses its first draw."
  hash: "ceab76e730"
"103.8c":
  gloss: "In other multiplayer games, everyone draws on their first turn."
  hash: "f84e98c6b9"
