"504.1":
  gloss: "The active player draws as the draw step begins."
  hash: "f28100b771"
"504.2":
  gloss: "After the draw, the active player gets priority."
  hash: "894c354aeb"
