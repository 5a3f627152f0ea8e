"700.2":
  gloss: "A bulleted choice makes a spell or ability modal."
  hash: "88392c5609"
"700.2a":
  gloss: "A mode that would be illegal can't be chosen."
  hash: "96f329339d"
"700.2d":
  gloss: "A mode can't be chosen twice unless the card says so."
  hash: "8bf930aca2"
"700.2e":
  gloss: "Some cards have another player pick the mode."
  hash: "a8593c66b0"
"700.2i":
  gloss: "Modes can be picked up to a total of pawprints."
  hash: "5c3095c7e3"
"700.4":
  gloss: "To die is to go from the battlefield to a graveyard."
  hash: "dda20de097"
"700.5":
  gloss: "Devotion counts colored symbols in your permanents' mana costs."
  hash: "efc090d5cf"
"700.8":
  gloss: "A party has one place each for a Cleric, Rogue, Warrior and Wizard."
  hash: "238537e05c"
"700.8a":
  gloss: "The game counts your party for you."
  hash: "f802ce4604"
"700.8b":
  gloss: "A creature fills one place in a party, whichever makes the party largest."
  hash: "ca82613c2e"
"700.9":
  gloss: "Modified means having a counter, Equipment, or an Aura of its own controller's."
  hash: "68100628e5"
"700.11":
  gloss: "You have descended if a permanent card went to your graveyard this turn."
  hash: "c72da1f9fb"
"700.13":
  gloss: "Targeting an opponent or their things is a crime."
  hash: "8efdda634c"
