title: Resolving Spells and Abilities
