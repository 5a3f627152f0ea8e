"405.2":
  gloss: "Each new object goes on top of the stack."
  hash: "77f0a8b8b3"
"405.3":
  gloss: "Objects put on the stack together go in turn order, and each player orders their own."
  hash: "3a5c7a689d"
"405.5":
  gloss: "When everyone passes in a row, the top of the stack resolves; if it is empty, the game moves on."
  hash: "24b264482d"
"405.6c":
  gloss: "A mana ability resolves at once, without the stack."
  hash: "b29f95d921"
"405.6g":
  gloss: "Conceding takes effect at once, without the stack."
  hash: "3bb3aed1cd"
