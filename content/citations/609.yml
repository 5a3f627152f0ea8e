"609.3":
  gloss: "An effect does as much as it can."
  hash: "d1f8775ba2"
