title: Damage
