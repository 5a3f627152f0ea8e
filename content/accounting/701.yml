title: Keyword Actions
note: The common actions; a card with any other is refused.
not counted:
  701.31a, 701.31b, 701.31c, 701.31d, 701.32a, 701.32b, 701.32c, 701.33a, 701.33b: This belongs to a variant or option that the engine doesn’t play.
