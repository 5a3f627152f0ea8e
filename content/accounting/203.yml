title: Illustration
nothing to show:
  203.1: A card's art has no effect on play.
