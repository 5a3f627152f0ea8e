title: Enchantments
nothing to show:
  303.5, 303.6: It only points to another section.
