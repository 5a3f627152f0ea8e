"715.2b":
  gloss: "A chapter triggers when the lore counters reach its number."
  hash: "a9e146d892"
"715.3a":
  gloss: "A Saga enters with a lore counter."
  hash: "a335bd5e49"
"715.3c":
  gloss: "Each Saga gets a lore counter as your precombat main phase begins."
  hash: "caff5d378e"
"715.4":
  gloss: "A Saga is sacrificed once it has reached its last chapter and none of its chapters is waiting."
  hash: "d629bb0638"
