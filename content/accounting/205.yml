title: Type Line
note: Not the card types of the casual variants.
not counted:
  205.3n, 205.3r, 205.4h: This belongs to a variant or option that the engine doesn’t play.
