"404.2":
  gloss: "Anyone may look through a graveyard."
  hash: "b34f0a5f81"
