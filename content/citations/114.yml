"114.2":
  gloss: "An emblem is put in the command zone for the player who gets it."
  hash: "b0bc424f0f"
"114.4":
  gloss: "An emblem works from the command zone."
  hash: "5db7c059f3"
"114.5":
  gloss: "An emblem isn't a card or a permanent."
  hash: "10392e5b01"
