"806.1":
  gloss: "In a free-for-all game, everyone plays for themselves."
  hash: "2dc3e1d93e"
