title: Mana Cost and Color
nothing to show:
  202.1: It says where the mana cost is printed.
