"205.1a":
  gloss: "Setting a card type or subtype usually replaces the old ones."
  hash: "d0257f1072"
"205.2b":
  gloss: "An object with several card types counts as each of them."
  hash: "43e90e871f"
"205.3e":
  gloss: "To choose a subtype is to pick exactly one that exists and is of the kind asked for."
  hash: "63a0a695a7"
"205.3g":
  gloss: "The list of artifact types."
  hash: "ebb31d2e77"
"205.3m":
  gloss: "Lists the creature types, which kindred cards share; only Time Lord has two words."
  hash: "0c4a636041"
