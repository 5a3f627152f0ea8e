"705.2":
  gloss: "How a coin flip is won or lost."
  hash: "bde79acc04"
