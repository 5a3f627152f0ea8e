"609.3":
  gloss: "An effect does as much as it can."
  hash: "d1f8775ba2"
"609.7a":
  gloss: "What can be chosen as a source of damage."
  hash: "6b4348184d"
"609.7b":
  gloss: "A shield rechecks its source, and isn't spent if it does nothing."
  hash: "012e08a03a"
