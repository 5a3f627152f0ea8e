title: Numbers and Symbols
note: No Y, and no symbols of the casual variants.
not counted:
  107.11, 107.12: This belongs to a variant or option that the engine doesn’t play.
