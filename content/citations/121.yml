"121.1":
  gloss: "To draw is to take your library's top card into your hand."
  hash: "b9e00e563e"
"121.2":
  gloss: "Several cards are drawn as several single draws."
  hash: "baba43bc95"
"121.2b":
  gloss: "A limit on draws applies to each single card drawn."
  hash: "a00058503c"
"121.4":
  gloss: "Drawing from an empty library loses the game at the next check."
  hash: "c69a9e4e18"
"121.5":
  gloss: "A card put into a hand without the word \"draw\" wasn't drawn."
  hash: "c33f7b75f9"
"121.6c":
  gloss: "What an effect would do to a drawn card isn't done if the draw is replaced."
  hash: "09a39a5707"
"121.9":
  gloss: "A player who may reveal a card as they draw it sees the card before deciding."
  hash: "530a526a71"
