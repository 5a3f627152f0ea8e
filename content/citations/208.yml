"208.3":
  gloss: "A permanent that isn't a creature has no power or toughness."
  hash: "9f74ecf233"
