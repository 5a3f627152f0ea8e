title: Taking Shortcuts
nothing to show:
  733.1, 733.1a: It is about what players say to each other. A script spells out each play.
  733.1c: It is about tournaments.
  733.2: This only introduces the rules below it.
  733.3: A script makes each optional play itself and has an end, so no player can keep such a loop going.
absent:
  733.6: The player is asked in each round and never has to pay, but a loop in which they always decline stops at a limit instead of ending in a draw.
