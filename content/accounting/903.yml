title: Commander
note: Decks aren't checked against the rules for building them.
nothing to show:
  903.3a, 903.5, 903.5a, 903.5b, 903.5c, 903.5d, 903.5f: These are about building a deck, which is over before the game begins.
  903.12b, 903.12c, 903.12d, 903.12e: These are about building a Brawl deck.
  903.13a, 903.13b, 903.13c, 903.13d, 903.13e, 903.13f: The draft and the building of decks are over before the game begins.
  903.13g: It says that the game itself is ordinary Commander.
absent:
  903.4b: Commanders whose color is chosen before the game are refused.
