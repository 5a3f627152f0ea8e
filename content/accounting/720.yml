title: Case Cards
nothing to show:
  720.1, 720.2: It describes how these cards are printed.
