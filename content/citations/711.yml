"711.2a":
  gloss: "A level range gives its size and abilities while the level counters are within it."
  hash: "c434d40f38"
