"301.1":
  gloss: "Artifacts are cast in your main phase with the stack empty."
  hash: "bce50b74eb"
"301.5d":
  gloss: "An Equipment and its creature can have different controllers."
  hash: "6ce5ab175f"
"301.7b":
  gloss: "A Vehicle that turns into a creature starts from its printed size."
  hash: "17a7721f54"
