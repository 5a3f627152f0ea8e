"703.1":
  gloss: "Turn-based actions happen by themselves, off the stack."
  hash: "dfae5a8d5c"
"703.3":
  gloss: "A step's turn-based actions come before anything else in it."
  hash: "f1d94c1233"
