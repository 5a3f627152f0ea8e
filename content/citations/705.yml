"705.2":
  gloss: "How a coin flip is won or lost."
  hash: "bde79acc04"
"705.3":
  gloss: "An effect can fix how a coin lands, or who wins the flip."
  hash: "4a8cc34f60"
