"120.6":
  gloss: "Damage stays marked on a creature until cleanup, and is lethal once it reaches its toughness."
  hash: "d60b923c22"
