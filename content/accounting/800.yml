title: General
note: A game has at most four players.
nothing to show:
  800.2: It says how options and variants are combined before a game.
  800.3: It points to the tournament rules.
  800.5: Seats are agreed before the game.
absent:
  800.4n: Cards that play for ante are refused.
not counted:
  800.4p: It belongs to Planechase.
