"728.1":
  gloss: "A restart ends the game with no winner, and the same players begin a new one."
  hash: "6f0c077163"
