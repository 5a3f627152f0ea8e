title: General
note: Modes, piles, devotion, party, crimes and the common terms; a card with any other is refused.
