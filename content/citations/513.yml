"513.1":
  gloss: "Players get priority in the end step."
  hash: "25155185c7"
"513.2":
  gloss: "An end step ability that turns up during that step waits for the next one."
  hash: "def8921654"
