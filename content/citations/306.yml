"306.1":
  gloss: "Planeswalkers are cast in your main phase with the stack empty."
  hash: "84ef4139d8"
"306.4":
  gloss: "Planeswalkers no longer clash by type; the legend rule applies to them instead."
  hash: "fdb148a8f4"
"306.7":
  gloss: "Damage to a player can no longer be redirected to their planeswalker."
  hash: "8be6fff542"
