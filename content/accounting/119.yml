title: Life
not counted:
  119.1b, 119.1e: This belongs to a variant or option that the engine doesn’t play.
