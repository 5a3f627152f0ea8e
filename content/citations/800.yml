"800.4a":
  gloss: "A departing player's cards leave with them."
  hash: "63f6ca694e"
"800.4i":
  gloss: "What a player did still counts after they leave the game."
  hash: "1bd41c6ee2"
"800.4m":
  gloss: "Effects tied to a departed player's next turn end when it would have begun."
  hash: "b44deb60ab"
