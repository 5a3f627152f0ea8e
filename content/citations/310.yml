"310.6":
  gloss: "Damage takes defense counters off a battle."
  hash: "231849ee28"
"310.9a":
  gloss: "A battle gets a protector as it enters."
  hash: "a47b056d64"
"310.11":
  gloss: "A battle without a fit protector gets a new one."
  hash: "8181da2db8"
