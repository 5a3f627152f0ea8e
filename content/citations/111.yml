"111.1":
  gloss: "A token stands for a permanent that has no card."
  hash: "2cae0b813a"
"111.2":
  gloss: "A token is owned by, and enters under, the player who creates it."
  hash: "48831b62e1"
"111.3":
  gloss: "What the creating effect says about a token counts as its printed text."
  hash: "cc971bf399"
"111.4":
  gloss: "A token that is given no name is named after its subtypes, with Token at the end."
  hash: "fe1fecdc8c"
"111.6":
  gloss: "A token is affected like any permanent of its type, but isn't a card."
  hash: "75fedd8750"
"111.7":
  gloss: "A token outside the battlefield ceases to exist."
  hash: "b9d49afc05"
"111.8":
  gloss: "Once a token has left the battlefield it moves no further."
  hash: "627126749f"
"111.10a":
  gloss: "What a Treasure token is."
  hash: "2ffba5b963"
"111.10b":
  gloss: "What a Food token is."
  hash: "cba882d1b6"
"111.10f":
  gloss: "A Clue token is an artifact that can be sacrificed, for {2}, to draw a card."
  hash: "69f3577473"
"111.10g":
  gloss: "What a Blood token is."
  hash: "56305a5134"
"111.10h":
  gloss: "What a Powerstone token is."
  hash: "c33451f235"
