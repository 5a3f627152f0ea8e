title: Mana
note: Mana can do more when spent on a spell, but not on an ability. No moving mana between pools.
