title: General
nothing to show:
  400.9: Only planes, phenomena, schemes and conspiracies are turned face down there, and no game that is offered has them.
  400.11a: A sideboard is part of a match. In a game, its cards are simply outside.
not counted:
  400.4b: This belongs to a variant or option that the engine doesn’t play.
