"706.1":
  gloss: "An effect says which dice are rolled."
  hash: "50d4095e8e"
