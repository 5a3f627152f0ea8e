title: Spells
