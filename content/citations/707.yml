"707.10":
  gloss: "A copy of a spell keeps its choices, and isn't cast."
  hash: "1f47652455"
"707.12":
  gloss: "A copy of a card can be made in its zone and cast from there."
  hash: "57202b613b"
