"301.1":
  gloss: "Artifacts are cast in your main phase with the stack empty."
  hash: "bce50b74eb"
