title: Two-Headed Giant Variant
absent:
  810.11: A game has at most four players, so larger teams are refused.
