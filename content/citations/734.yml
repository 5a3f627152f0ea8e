"734.1":
  gloss: "An illegal action is undone, with its payments."
  hash: "f61131c8ce"
