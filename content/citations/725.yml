"725.1":
  gloss: "The steps of ending the turn."
  hash: "24a10baf8c"
"725.1b":
  gloss: "Ending the turn exiles everything on the stack."
  hash: "1fdf72a280"
