format: 1
title: Land plays are counted, not assigned
since: "2013-07"
summary: >-
  Players used to say whether a land was their normal land for the turn or an extra one from an effect. Now the game
  just compares how many lands you have played this turn with how many you may play at that moment.
rulings:
  - ruling: g58r6y4zn5
    card: Naya
    rule: "305.2b"
    note: >-
      Every land that you played this turn counts against your limit, whatever allowed it. Once you leave Naya the
      limit is back to one, so if you have already played a land, you can't play another.
