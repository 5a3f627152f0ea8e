"114.2":
  gloss: "An emblem is put in the command zone for the player who gets it."
  hash: "b0bc424f0f"
