title: Saga Cards
nothing to show:
  715.1: It describes how these cards are printed.
