title: Restarting the Game
not counted:
  728.7: This belongs to a variant or option that the engine doesn’t play.
