title: Turn-Based Actions
nothing to show:
  703.4: This only introduces the rules below it.
  703.4h: Every opponent is a defending player in the games that are offered, so none is ever chosen.
not counted:
  703.4e: This belongs to a variant or option that the engine doesn’t play.
