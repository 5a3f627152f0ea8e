title: Starting the Game
nothing to show:
  103.2: This only introduces the steps below it.
  103.2a: A script gives each deck as it is once any sideboard has been set aside.
  103.2d: A script names the sticker sheets that a player ended up with.
  103.4d: A script gives a Brawl game's life totals with startingLife.
absent:
  103.1c: Power Play is refused. A script says who plays first.
not counted:
  103.1b, 103.2e, 103.4b, 103.4e, 103.5a, 103.7: This belongs to a variant or option that the engine doesn’t play.
