title: Mana
nothing to show:
  106.2: It only says how mana is written.
  106.4a, 106.4b: It is about what players say aloud. A scenario always shows each mana pool.
absent:
  106.13: Drain Power is refused.
