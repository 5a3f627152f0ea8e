title: Cards
note: No cards outside the game.
