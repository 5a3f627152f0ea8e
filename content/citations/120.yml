"120.3":
  gloss: "The results of damage depend on its source and on what is dealt it."
  hash: "2d24561a45"
"120.3a":
  gloss: "Ordinary damage to a player is lost life."
  hash: "929cc49ff0"
"120.3c":
  gloss: "Damage takes loyalty counters off a planeswalker."
  hash: "7383239bef"
"120.3d":
  gloss: "Wither and infect damage a creature with -1/-1 counters."
  hash: "aa4a52dcb1"
"120.4c":
  gloss: "Damage is turned into its results, which can be replaced."
  hash: "01ca1dfe4b"
"120.6":
  gloss: "Damage stays marked on a creature until cleanup."
  hash: "d60b923c22"
"120.10":
  gloss: "How excess damage is worked out."
  hash: "e9ee2cbe77"
