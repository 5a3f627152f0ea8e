"511.3":
  gloss: "Creatures leave combat when the end of combat step is over."
  hash: "80e04c6915"
