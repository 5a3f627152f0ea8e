title: Handling Static Abilities
