title: Adventurer Cards
nothing to show:
  716.1: It describes how these cards are printed.
