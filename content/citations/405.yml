"405.3":
  gloss: "Objects put on the stack together go in turn order, and each player orders their own."
  hash: "3a5c7a689d"
"405.5":
  gloss: "When everyone passes in a row, the top of the stack resolves; if it is empty, the game moves on."
  hash: "24b264482d"
