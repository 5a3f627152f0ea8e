"108.3":
  gloss: "You own the cards that started the game in your deck."
  hash: "229e6e2cbd"
