title: Attraction Cards
nothing to show:
  718.2a, 718.2b: It is about building a deck, which is over before a game begins.
