"122.1":
  gloss: "A counter is a marker on an object or player."
  hash: "f4d1484edb"
"122.1c":
  gloss: "A shield counter is spent to stop damage or destruction by an effect."
  hash: "00135d1188"
"122.1d":
  gloss: "A stun counter is removed in place of untapping."
  hash: "b60957d5b1"
"122.1h":
  gloss: "A finality counter exiles the permanent instead of letting it reach the graveyard."
  hash: "5c4d5be6c2"
"122.5":
  gloss: "A counter moves only if it can be both taken off and put on."
  hash: "6931c04ee0"
"122.6":
  gloss: "Entering with counters counts as having them put on."
  hash: "69858e1ad6"
