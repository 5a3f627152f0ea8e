title: Omen Cards
nothing to show:
  721.1: It describes how these cards are printed.
