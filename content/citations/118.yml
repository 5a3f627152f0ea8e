"118.3":
  gloss: "A cost can't be paid in part."
  hash: "114b95a12d"
"118.6":
  gloss: "Having no mana cost is a cost that can't be paid."
  hash: "5f2f2f85ac"
"118.6a":
  gloss: "A missing mana cost stays unpayable when added to, but an alternative cost can replace it."
  hash: "5c9c798816"
"118.7":
  gloss: "Effects can change or reduce a cost, as far as zero."
  hash: "5c9f074d80"
"118.7a":
  gloss: "A generic discount never reduces colored mana."
  hash: "9a10f42267"
"118.8":
  gloss: "An additional cost is paid along with the main one."
  hash: "0c83dbdc5e"
"118.8d":
  gloss: "An additional cost leaves the mana cost as it is."
  hash: "aeed85c256"
"118.9":
  gloss: "An alternative cost stands in for the mana cost, and only one applies."
  hash: "ad7c9d3811"
"118.9a":
  gloss: "A spell can use only one alternative cost."
  hash: "ccaf79f511"
"118.9c":
  gloss: "An alternative cost leaves the mana cost as it is."
  hash: "1f96ec6a0a"
"118.9d":
  gloss: "Extra costs, taxes and discounts apply on top of an alternative cost."
  hash: "f755506b2b"
"118.10":
  gloss: "One payment pays for only one thing."
  hash: "aa6e902c9e"
"118.12":
  gloss: "\"If you do\" asks whether the player paid, not what came of it."
  hash: "cb9627d375"
