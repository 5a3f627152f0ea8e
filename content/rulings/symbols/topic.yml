title: Symbols
description: X in costs, the tap and untap symbols, and summoning sickness.
order: 40
