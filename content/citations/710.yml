"710.1c":
  gloss: "Flipping keeps the color and mana cost."
  hash: "2bca90ded0"
"710.2":
  gloss: "A flipped permanent has its other half's characteristics."
  hash: "3a28f38304"
