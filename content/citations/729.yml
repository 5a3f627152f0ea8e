"729.1":
  gloss: "A player with rad counters mills that many cards in their first main phase, and loses life for the nonlands."
  hash: "e184243e83"
