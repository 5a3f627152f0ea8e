"709.3a":
  gloss: "Only the chosen half of a split card decides whether it can be cast."
  hash: "6054528599"
"709.3b":
  gloss: "On the stack, a split card is only the half that was cast."
  hash: "47c60752ef"
"709.4":
  gloss: "Off the stack, a split card is both of its halves combined."
  hash: "953352817b"
"709.4a":
  gloss: "A split card has two names, and a player who names it picks one."
  hash: "9add18b92a"
