"725.1":
  gloss: "The steps of ending the turn."
  hash: "24a10baf8c"
"725.1b":
  gloss: "Ending the turn exiles everything on the stack."
  hash: "1fdf72a280"
"725.2":
  gloss: "An effect can end the combat phase at once, by a procedure of its own."
  hash: "400d661931"
"725.2b":
  gloss: "Ending combat exiles everything on the stack."
  hash: "1fdf72a280"
"725.2g":
  gloss: "Outside combat, ending the combat phase does nothing."
  hash: "f92339c95c"
