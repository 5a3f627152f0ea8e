"714.2b":
  gloss: "A chapter triggers when the lore counters reach its number."
  hash: "a9e146d892"
"714.3c":
  gloss: "Each Saga gets a lore counter as your precombat main phase begins."
  hash: "caff5d378e"
