"102.3":
  gloss: "In a team game, your opponents are the players on the other teams."
  hash: "4c1076d5ea"
