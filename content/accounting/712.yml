title: Double-Faced Cards
nothing to show:
  712.2a, 712.2b, 712.2c, 712.3a, 712.3b, 712.3c: It describes how these cards are printed.
  712.4, 712.5: It is about handling the physical cards.
