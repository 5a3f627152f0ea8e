"201.2a":
  gloss: "Objects share a name only if they have one in common, so nameless ones never do."
  hash: "7cb2acfb69"
"201.4":
  gloss: "Naming a card means naming a real one."
  hash: "78bf8d5cb2"
"201.4a":
  gloss: "Where the name must be of a certain kind of card, it has to be."
  hash: "c32d99e910"
"201.4b":
  gloss: "Of a split card, one half is named."
  hash: "e64190a6bd"
"201.5":
  gloss: "A card that names itself means only that one object."
  hash: "6ed8139450"
