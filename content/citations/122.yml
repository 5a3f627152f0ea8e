"122.1":
  gloss: "A counter is a marker on an object or player."
  hash: "f4d1484edb"
"122.1a":
  gloss: "Counters such as +1/+1 and -1/-1 change power and toughness."
  hash: "9cf21906b3"
"122.1b":
  gloss: "A keyword counter grants its keyword."
  hash: "6e1e872e66"
"122.1c":
  gloss: "A shield counter is spent to stop damage or destruction by an effect."
  hash: "00135d1188"
"122.1d":
  gloss: "A stun counter is removed in place of untapping."
  hash: "b60957d5b1"
"122.1f":
  gloss: "A player with ten poison counters loses."
  hash: "38f64ebef2"
"122.1h":
  gloss: "A finality counter exiles the permanent instead of letting it reach the graveyard."
  hash: "5c4d5be6c2"
"122.2":
  gloss: "Counters vanish when their object changes zones."
  hash: "2c74c7933e"
"122.3":
  gloss: "+1/+1 and -1/-1 counters on one permanent cancel in pairs."
  hash: "e69d6c4a1e"
"122.5":
  gloss: "A counter moves only if it can be both taken off and put on."
  hash: "6931c04ee0"
"122.6":
  gloss: "Entering with counters counts as having them put on."
  hash: "69858e1ad6"
