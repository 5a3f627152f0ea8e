"205.3e":
  gloss: "To choose a subtype is to pick exactly one that exists and is of the kind asked for."
  hash: "63a0a695a7"
"205.3m":
  gloss: "Lists the creature types, which kindred cards share; only Time Lord has two words."
  hash: "0c4a636041"
