title: General
nothing to show:
  300.1: It only lists the card types, and each has its own section.
