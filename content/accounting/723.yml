title: Preparation Cards
nothing to show:
  723.1: It describes how these cards are printed.
  723.3d: No card asks whether a spell is a prepare spell.
