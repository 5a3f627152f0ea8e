"607.2a":
  gloss: "\"The exiled card\" means what the same object's exiling ability exiled."
  hash: "89b00cbb72"
"607.2c":
  gloss: "Abilities about what an object put onto the battlefield are linked."
  hash: "186b1c4d0e"
