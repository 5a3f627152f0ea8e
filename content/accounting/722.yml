title: Station Cards
nothing to show:
  722.1, 722.3: It describes how these cards are printed.
