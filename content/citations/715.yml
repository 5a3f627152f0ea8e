"715.3a":
  gloss: "Only the Adventure's characteristics decide whether it can be cast."
  hash: "f1ff026653"
"715.3b":
  gloss: "On the stack, an Adventure has only its own characteristics."
  hash: "600f3b0c4f"
"715.3d":
  gloss: "A resolved Adventure is exiled, and the card may be played from there."
  hash: "432eb1dfa6"
"715.4":
  gloss: "Unless it is on the stack as an Adventure, an adventurer card has only its normal characteristics."
  hash: "961d07d2e5"
"715.5":
  gloss: "A player who names a card may name an Adventure."
  hash: "42af2247ec"
