"716.3":
  gloss: "You choose whether to play an adventurer card normally or as its Adventure."
  hash: "3a0f079217"
"716.3a":
  gloss: "Only the Adventure's characteristics decide whether it can be cast."
  hash: "f1ff026653"
"716.3b":
  gloss: "On the stack, an Adventure has only its own characteristics."
  hash: "600f3b0c4f"
"716.3d":
  gloss: "A resolved Adventure is exiled, and the card may be played from there."
  hash: "432eb1dfa6"
"716.4":
  gloss: "Unless it is on the stack as an Adventure, an adventurer card has only its normal characteristics."
  hash: "961d07d2e5"
"716.5":
  gloss: "A player who names a card may name an Adventure."
  hash: "42af2247ec"
