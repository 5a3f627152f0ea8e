title: Mana Abilities
