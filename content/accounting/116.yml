title: Special Actions
not counted:
  116.2i, 116.2j: This belongs to a variant or option that the engine doesn’t play.
nothing to show:
  116.2: This only introduces the rules below it.
