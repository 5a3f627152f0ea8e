"303.1":
  gloss: "Enchantments are cast in your main phase with the stack empty."
  hash: "fab0146ce1"
"303.4f":
  gloss: "An Aura that enters without being cast has its host chosen as it enters."
  hash: "db24859a94"
"303.4g":
  gloss: "An Aura with nothing to enchant doesn't enter."
  hash: "a52809f4e7"
