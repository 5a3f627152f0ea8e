"603.3":
  gloss: "A triggered ability goes on top of the stack just before a player next gets priority."
  hash: "110c9846cc"
