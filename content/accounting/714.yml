title: Substitute Cards
nothing to show:
  714.1, 714.2, 714.2a, 714.2b, 714.2c, 714.3, 714.4, 714.5: A substitute card only stands in for a physical card, and a scenario uses the card itself.
