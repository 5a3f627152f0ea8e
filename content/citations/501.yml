"501.1":
  gloss: "A turn begins with untap, upkeep and draw."
  hash: "75c12eb7db"
