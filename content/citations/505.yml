"505.1":
  gloss: "A turn has a main phase before combat and another after it."
  hash: "cfaeafa242"
"505.1a":
  gloss: "Every main phase after the turn's first is a postcombat one."
  hash: "fb6947183d"
"505.2":
  gloss: "A main phase has no steps."
  hash: "4e3b7f04d4"
"505.4":
  gloss: "Sagas get a lore counter as the first main phase starts."
  hash: "e1fc0814d5"
"505.6a":
  gloss: "Spells other than instants are normally cast in your own main phase."
  hash: "3582611dc4"
"505.6b":
  gloss: "A land may be played in either main phase."
  hash: "79a9a7e195"
