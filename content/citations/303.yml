"303.1":
  gloss: "Enchantments are cast in your main phase with the stack empty."
  hash: "fab0146ce1"
"303.4":
  gloss: "An Aura enters attached to something that its enchant ability allows."
  hash: "226df07161"
"303.4a":
  gloss: "An Aura spell targets what it will enchant."
  hash: "45285e1193"
"303.4c":
  gloss: "An Aura with nothing legal to enchant goes to the graveyard."
  hash: "ccf8cfe55d"
"303.4e":
  gloss: "An Aura and what it enchants can have different controllers."
  hash: "240f370577"
"303.4f":
  gloss: "An Aura that enters without being cast has its host chosen as it enters."
  hash: "db24859a94"
"303.4g":
  gloss: "An Aura with nothing to enchant doesn't enter."
  hash: "a52809f4e7"
"303.4i":
  gloss: "An Aura that can't legally be attached doesn't enter, and a token one isn't made."
  hash: "c4d35e21c5"
