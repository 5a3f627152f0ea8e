title: Class Cards
nothing to show:
  717.1: It describes how these cards are printed.
