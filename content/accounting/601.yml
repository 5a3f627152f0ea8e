title: Casting Spells
