"704.5g":
  gloss: "A creature whose marked damage has reached its toughness is destroyed."
  hash: "be0a6e67b4"
