"118.3":
  gloss: "A cost can't be paid in part."
  hash: "114b95a12d"
"118.6":
  gloss: "Having no mana cost is a cost that can't be paid."
  hash: "5f2f2f85ac"
"118.9":
  gloss: "An alternative cost stands in for the mana cost, and only one applies."
  hash: "ad7c9d3811"
"118.10":
  gloss: "One payment pays for only one thing."
  hash: "aa6e902c9e"
"118.12":
  gloss: '"If you do" asks whether the player paid, not what came of it.'
  hash: "cb9627d375"
