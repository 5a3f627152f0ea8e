title: Flip Cards
nothing to show:
  710.3: It is about handling the physical cards.
