title: Objects
not counted:
  109.2d, 109.4d, 109.4e, 109.4f, 109.4g: This belongs to a variant or option that the engine doesn’t play.
