"734.1":
  gloss: "An illegal action is undone, with its payments."
  hash: "f61131c8ce"
"734.2":
  gloss: "After an illegal action is undone, the player keeps priority."
  hash: "2ebfd0bc78"
