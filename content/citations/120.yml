"120.1":
  gloss: "Only objects deal damage, and only to players, creatures, planeswalkers and battles."
  hash: "59707df337"
"120.1a":
  gloss: "Of all objects, only creatures, planeswalkers and battles can be damaged."
  hash: "09c33da92a"
"120.2":
  gloss: "Damage comes from combat or from an effect, and any object can be its source."
  hash: "b2e850e12b"
"120.2a":
  gloss: "Combat damage is what attackers and blockers deal in the damage step."
  hash: "1acc4601c0"
"120.2b":
  gloss: "Spells and abilities can have an object deal damage."
  hash: "8e1ae17d1b"
"120.3":
  gloss: "The results of damage depend on its source and on what is dealt it."
  hash: "2d24561a45"
"120.3a":
  gloss: "Ordinary damage to a player is lost life."
  hash: "929cc49ff0"
"120.3b":
  gloss: "Infect damage gives a player poison counters."
  hash: "9eda45ca0c"
"120.3c":
  gloss: "Damage takes loyalty counters off a planeswalker."
  hash: "7383239bef"
"120.3d":
  gloss: "Wither and infect damage a creature with -1/-1 counters."
  hash: "aa4a52dcb1"
"120.3e":
  gloss: "Ordinary damage is marked on a creature."
  hash: "c53efedc5c"
"120.3f":
  gloss: "Lifelink damage also gains its controller that much life."
  hash: "7e8272eb4a"
"120.4b":
  gloss: "Damage is dealt after prevention and replacement, and damage abilities trigger then."
  hash: "0777a2a12a"
"120.4c":
  gloss: "Damage is turned into its results, which can be replaced."
  hash: "01ca1dfe4b"
"120.6":
  gloss: "Damage stays marked on a creature until cleanup."
  hash: "d60b923c22"
"120.8":
  gloss: "Dealing 0 damage is dealing none."
  hash: "55e7dc4695"
"120.10":
  gloss: "How excess damage is worked out."
  hash: "e9ee2cbe77"
