title: Free-for-All Variant
nothing to show:
  806.2, 806.2a, 806.2c: These say which options the players leave out before the game.
  806.3: Seats are drawn before the game.
