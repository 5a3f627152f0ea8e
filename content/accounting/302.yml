title: Creatures
