title: Effects
nothing to show:
  609.5: There is no rule for ties to play. Each card says what happens.
  609.6: This only points to other rules.
