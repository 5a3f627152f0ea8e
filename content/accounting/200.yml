title: General
nothing to show:
  200.1, 200.2: It lists the parts of a card, and each has its own section.
