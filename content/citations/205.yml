"205.1a":
  gloss: "Setting a card type or subtype usually replaces the old ones."
  hash: "d0257f1072"
"205.2a":
  gloss: "Lists the card types, battle and kindred among them."
  hash: "30b5c91fd0"
"205.2b":
  gloss: "An object with several card types counts as each of them."
  hash: "43e90e871f"
"205.3e":
  gloss: "To choose a subtype is to pick exactly one that exists and is of the kind asked for."
  hash: "63a0a695a7"
"205.3g":
  gloss: "The list of artifact types."
  hash: "1309e6ca4d"
"205.3m":
  gloss: "Lists the creature types, which kindred cards share; only Time Lord has two words."
  hash: "3a61537f8f"
"205.4c":
  gloss: "Only a land with the basic supertype is basic."
  hash: "d57680747f"
"205.4e":
  gloss: "A legendary instant or sorcery needs a legendary creature or planeswalker of yours."
  hash: "b72a6f6052"
