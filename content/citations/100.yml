"100.2a":
  gloss: "A constructed deck has sixty cards or more, and at most four of most cards."
  hash: "f28c34cabf"
