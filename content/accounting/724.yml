title: Controlling Another Player
note: For a whole turn. The controller answers that player's questions; a script still names that player for their plays.
nothing to show:
  724.5b: It is about decisions outside the game, such as calling a judge.
absent:
  724.2, 724.7: Word of Command and Opposition Agent, which control a player for less than a turn, are refused.
