title: Exile
nothing to show:
  406.1: This only describes what the zone is for.
  406.5: This is about how to lay out the cards on a table.
  406.8: This explains old wording, which Oracle text no longer has.
