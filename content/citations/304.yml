"304.1":
  gloss: "An instant can be cast whenever you have priority."
  hash: "3432aae505"
