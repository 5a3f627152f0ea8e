title: Abilities
