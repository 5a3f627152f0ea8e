"405.5":
  gloss: "When everyone passes in a row, the top of the stack resolves; if it is empty, the game moves on."
  hash: "24b264482d"
