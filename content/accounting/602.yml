title: Activating Activated Abilities
