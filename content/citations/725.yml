"725.1":
  gloss: "One player at a time can be the monarch."
  hash: "4c73d5beea"
