"505.6b":
  gloss: "A land may be played in either main phase."
  hash: "79a9a7e195"
