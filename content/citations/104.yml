"104.1":
  gloss: "The game stops the moment it is won or drawn."
  hash: "05e06e43bc"
"104.2a":
  gloss: "The last player left wins."
  hash: "e5ebacaf49"
"104.2b":
  gloss: "A card can make a player win."
  hash: "a565eb24cd"
"104.3a":
  gloss: "A player may concede whenever they like, and loses and leaves at once."
  hash: "0288b7513a"
"104.3b":
  gloss: "Having no life left loses the game at the next check."
  hash: "63dff2245f"
"104.3c":
  gloss: "Having to draw more cards than your library holds loses the game."
  hash: "541e86a104"
"104.3d":
  gloss: "Ten poison counters lose the game."
  hash: "7b17df94a7"
"104.3e":
  gloss: "A card can make a player lose."
  hash: "c472530dfc"
"104.3f":
  gloss: "Winning and losing at once is a loss."
  hash: "13dd89abe9"
"104.3j":
  gloss: "In Commander, 21 combat damage from one commander loses the game."
  hash: "82b989b339"
"104.4a":
  gloss: "When everyone loses at once, it is a draw."
  hash: "1d3766ff3f"
"104.4b":
  gloss: "An unstoppable loop of mandatory actions is a draw."
  hash: "402d702745"
"104.4c":
  gloss: "An effect can end the game in a draw."
  hash: "407a2c2119"
