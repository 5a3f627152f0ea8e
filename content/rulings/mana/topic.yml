title: Mana abilities
description: What is a mana ability, what counts as tapping for mana, and what a land could produce.
order: 30
