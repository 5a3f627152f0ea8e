title: Adventurer Cards
