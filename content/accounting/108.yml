title: Cards
note: No cards outside the game.
not counted:
  108.3a: This belongs to a variant or option that the engine doesn’t play.
