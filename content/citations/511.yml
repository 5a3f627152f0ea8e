"511.1":
  gloss: "Players get priority in the end of combat step."
  hash: "28264b9b9b"
"511.2":
  gloss: "\"At end of combat\" means the start of that step."
  hash: "73f4a1c332"
"511.3":
  gloss: "Creatures leave combat when the end of combat step is over."
  hash: "80e04c6915"
