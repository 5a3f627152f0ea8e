"727.1":
  gloss: "The initiative is a designation, which nobody has until an effect gives it."
  hash: "00eb8ea655"
