"800.1":
  gloss: "A game is multiplayer if it starts with three or more."
  hash: "7b6b5bcdf9"
"800.2":
  gloss: "A game has one variant, and any number of options."
  hash: "c0fa91c180"
"800.4a":
  gloss: "A departing player's cards leave with them."
  hash: "63f6ca694e"
"800.4b":
  gloss: "A player who has left the game can't gain control of anything."
  hash: "1b7fb88861"
"800.4c":
  gloss: "An object whose control would fall back to a player who has left is exiled."
  hash: "aed6b03ff4"
"800.4d":
  gloss: "A player who has left gets no new objects, and none of their triggers go on the stack."
  hash: "0aba5cc7fb"
"800.4e":
  gloss: "No combat damage is assigned to a player who has left."
  hash: "97467b2193"
"800.4f":
  gloss: "A player who has left pays nothing."
  hash: "cdaa8acceb"
"800.4g":
  gloss: "Someone else makes a choice for a player who has left."
  hash: "eaf1ccf8b5"
"800.4i":
  gloss: "What a player did still counts after they leave the game."
  hash: "1bd41c6ee2"
"800.4j":
  gloss: "A turn goes on to its end after its player leaves."
  hash: "d2eaf93fc4"
"800.4m":
  gloss: "Effects tied to a departed player's next turn end when it would have begun."
  hash: "b44deb60ab"
"800.6":
  gloss: "The first mulligan is free in multiplayer."
  hash: "391a9d016c"
"800.7":
  gloss: "The starting player draws in multiplayer, except in Two-Headed Giant."
  hash: "9af3e39a1e"
