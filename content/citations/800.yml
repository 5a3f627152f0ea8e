"800.4a":
  gloss: "A departing player's cards leave with them."
  hash: "63f6ca694e"
