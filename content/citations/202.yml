"202.3e":
  gloss: "X in a mana cost counts as 0 anywhere but on the stack."
  hash: "f75bbb9f12"
