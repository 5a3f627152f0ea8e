"202.3":
  gloss: "Mana value is how much mana the mana cost adds up to."
  hash: "8bc4a47576"
"202.3e":
  gloss: "X in a mana cost counts as 0 anywhere but on the stack."
  hash: "f75bbb9f12"
