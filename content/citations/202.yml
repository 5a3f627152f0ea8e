"202.1":
  gloss: "The symbols in a card's corner are its mana cost."
  hash: "c11365f1ce"
"202.2":
  gloss: "The symbols in the mana cost give an object its colors."
  hash: "a50a5352fe"
"202.2b":
  gloss: "With no colored symbol in its cost, an object is colorless."
  hash: "1143c48883"
"202.2c":
  gloss: "An object with several colors of symbol in its cost is all of them."
  hash: "1f945e7f45"
"202.2d":
  gloss: "Hybrid and Phyrexian symbols give an object all their colors."
  hash: "59a3be2c97"
"202.3":
  gloss: "Mana value is how much mana the mana cost adds up to."
  hash: "8bc4a47576"
"202.3a":
  gloss: "With no mana cost, mana value is normally 0."
  hash: "501d72d5c5"
"202.3b":
  gloss: "A transformed back face has its front face's mana value"
  hash: "0cf472ba36"
"202.3d":
  gloss: "Off the stack, a split card's mana value counts both halves."
  hash: "9abb0293dc"
"202.3e":
  gloss: "X in a mana cost counts as 0 anywhere but on the stack."
  hash: "f75bbb9f12"
"202.3f":
  gloss: "A hybrid symbol adds its larger half to mana value."
  hash: "423a02a694"
"202.3g":
  gloss: "A Phyrexian symbol adds 1 to mana value."
  hash: "0a80e33291"
