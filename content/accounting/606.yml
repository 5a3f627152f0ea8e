title: Loyalty Abilities
