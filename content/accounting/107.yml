title: Numbers and Symbols
not counted:
  107.11, 107.12: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  107.9, 107.10: The icon has no effect on play.
