title: Controlling Another Player
note: For a whole turn. The controller answers that player's questions; a script still names that player for their plays.
