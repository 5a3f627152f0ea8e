title: Ending the Game
not counted:
  104.2d, 104.3h, 104.3i, 104.4e, 104.4f, 104.4h: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  104.2, 104.3, 104.4: This only introduces the rules below it.
  104.3k, 104.4i: It is about tournaments.
