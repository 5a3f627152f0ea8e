"406.3":
  gloss: "Exiled cards are face up for all to see, unless exiled face down."
  hash: "c3a2dac4a3"
