"111.2":
  gloss: "A token is owned by, and enters under, the player who creates it."
  hash: "48831b62e1"
"111.8":
  gloss: "Once a token has left the battlefield it moves no further."
  hash: "627126749f"
