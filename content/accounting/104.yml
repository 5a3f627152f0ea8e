title: Ending the Game
note: No conceding. A loop that keeps changing the game stops at a limit.
not counted:
  104.2d, 104.3h, 104.3i, 104.4e, 104.4f, 104.4h: This belongs to a variant or option that the engine doesn’t play.
