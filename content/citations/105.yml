"105.4":
  gloss: "Choosing a color means one of the five; colorless isn't one."
  hash: "46827f3a09"
