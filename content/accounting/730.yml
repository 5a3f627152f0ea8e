title: Subgames
not counted:
  730.2b, 730.5b: This belongs to a variant or option that the engine doesn’t play.
absent:
  730.4a: A game in which a wish resolves during a subgame stops as unsupported.
