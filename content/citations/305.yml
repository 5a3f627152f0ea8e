"305.1":
  gloss: "Lands are played in your main phase with the stack empty, and are never spells."
  hash: "08f77f94a1"
"305.2":
  gloss: "One land a turn, unless an effect allows more."
  hash: "aec2bb6d8d"
"305.2a":
  gloss: "Land plays allowed are compared with those already made."
  hash: "2db5e19093"
"305.2b":
  gloss: "With no land plays left, no land can be played at all."
  hash: "06b2c72304"
"305.3":
  gloss: "No land can be played on another player's turn."
  hash: "b59e5ea4cf"
"305.4":
  gloss: "Putting a land onto the battlefield isn't playing one."
  hash: "04cfab2182"
"305.6":
  gloss: "The five basic land types, and the mana ability that each gives."
  hash: "f5c194a88c"
"305.7":
  gloss: "Setting a basic land type strips a land's printed abilities and gives it that type's mana ability."
  hash: "3158cff849"
"305.8":
  gloss: "A land type alone doesn't make a land basic."
  hash: "43e74bb5f9"
"305.9":
  gloss: "A land with other types is still played, not cast."
  hash: "3272684328"
