format: 1
title: Proliferate adds every kind of counter
since: "2019"
summary: >-
  A player who proliferated used to pick one kind of counter for each chosen permanent or player. Now each gets one
  more of every kind that it already has.
rulings:
  - ruling: ptx2vbc7ga
    card: Contagion Engine
    rule: "701.34a"
    note: >-
      You no longer pick which kind of counter to add: whatever you choose gets one more of every kind that it has.
      You can still choose different permanents and players the second time.
