title: Leveler Cards
nothing to show:
  711.1, 711.3: It describes how these cards are printed.
