"401.4":
  gloss: "Cards put into a library together go in their owner's chosen order."
  hash: "cfb7d99acd"
