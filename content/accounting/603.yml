title: Handling Triggered Abilities
