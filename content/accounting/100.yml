title: General
note: A game has two to four players. Decks aren't checked.
nothing to show:
  100.2, 100.3: It lists the things that players bring to the table.
  100.2a, 100.2b, 100.2c, 100.2d, 100.5: It is about building a deck, which is over before a game begins.
  100.4, 100.4a, 100.4b, 100.4c, 100.4d: It says what a sideboard may hold between games.
  100.6, 100.6a, 100.6b: It is about tournaments.
  100.7: It only says that these rules don't cover some casual cards.
