"903.8":
  gloss: "The commander tax: {2} more for each earlier cast from the command zone."
  hash: "2acf8e8399"
"903.9a":
  gloss: "A commander that reached a graveyard or exile may move to the command zone."
  hash: "ab586a3722"
"903.9b":
  gloss: "A commander bound for a hand or library may go to the command zone instead."
  hash: "c776700893"
