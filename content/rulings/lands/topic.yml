title: Lands and paying for spells
description: Playing lands, the mana pool, colors, and what the symbols in a cost ask for.
order: 3
