title: Prototype Cards
nothing to show:
  719.1: It describes how these cards are printed.
