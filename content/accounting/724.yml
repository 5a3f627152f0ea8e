title: Controlling Another Player
note: For a whole turn or a search. The controller answers that player's questions; a script still names that player for their plays.
nothing to show:
  724.5b: It is about decisions outside the game, such as calling a judge.
absent:
  724.7: Word of Command, which restricts what the controlled player may do, is refused.
