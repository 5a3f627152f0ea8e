"715.3d":
  gloss: "A resolved Adventure is exiled, and the card may be played from there."
  hash: "432eb1dfa6"
