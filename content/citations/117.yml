"117.2e":
  gloss: "Nobody has priority during a resolution, even while making choices for it."
  hash: "f8ce68f931"
