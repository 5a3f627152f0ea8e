title: Mana Cost and Color
