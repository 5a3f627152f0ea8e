"724.1":
  gloss: "Control of a player covers the next turn that they really take."
  hash: "0e0cd634fb"
"724.1a":
  gloss: "The latest effect that controls a player is the one that works."
  hash: "4d36d2c11e"
"724.5":
  gloss: "The controller makes all of the controlled player's decisions."
  hash: "7023e712d9"
