title: Mana
description: Making mana, tapping for mana, and what a land could produce.
order: 30
