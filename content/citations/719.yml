"719.4":
  gloss: "A card has its prototype values only if cast that way."
  hash: "a51e578576"
