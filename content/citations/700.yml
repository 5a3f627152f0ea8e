"700.2":
  gloss: "A bulleted choice makes a spell or ability modal."
  hash: "88392c5609"
"700.2a":
  gloss: "A mode that would be illegal can't be chosen."
  hash: "96f329339d"
"700.2d":
  gloss: "A mode can't be chosen twice unless the card says so."
  hash: "8bf930aca2"
