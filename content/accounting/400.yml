title: General
nothing to show:
  400.11a: A sideboard is part of a match. In a game, its cards are simply outside.
not counted:
  400.4b: This belongs to a variant or option that the engine doesn’t play.
absent:
  400.9: Cards that turn something in the command zone face down are refused.
