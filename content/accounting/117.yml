title: Timing and Priority
nothing to show:
  117.2: This only introduces the rules below it.
