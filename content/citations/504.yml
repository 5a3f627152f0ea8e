"504.1":
  gloss: "The active player draws as the draw step begins."
  hash: "f28100b771"
