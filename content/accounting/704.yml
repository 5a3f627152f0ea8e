title: State-Based Actions
nothing to show:
  704.5, 704.6: This only introduces the rules below it.
not counted:
  704.6e, 704.6f: This belongs to a variant or option that the engine doesn’t play.
