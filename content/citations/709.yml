"709.3":
  gloss: "The half of a split card is picked before the card goes on the stack."
  hash: "a382a702ee"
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
"709.4d":
  gloss: "A fused spell is both halves together."
  hash: "27758eeb67"
"709.5":
  gloss: "A locked half of a Room has no name, cost or text."
  hash: "1a75da2ab8"
"709.5d":
  gloss: "A Room enters with the door that was cast unlocked."
  hash: "e82eceda24"
"709.5e":
  gloss: "Paying a door's cost to unlock it is a special action."
  hash: "10ec0ef986"
"709.5f":
  gloss: "An effect that unlocks a door lets the player pick a locked one."
  hash: "4454218b5c"
"709.5h":
  gloss: "Unlock abilities trigger on entering unlocked too."
  hash: "bd9d2de03f"
"709.5i":
  gloss: "A Room is fully unlocked as its last door is."
  hash: "fbb0398516"
