"401.2":
  gloss: "Nobody may look through or reorder a library."
  hash: "aaf86b98a3"
"401.3":
  gloss: "Anyone may count any library."
  hash: "e636928485"
"401.4":
  gloss: "Cards put into a library together go in their owner's chosen order."
  hash: "cfb7d99acd"
