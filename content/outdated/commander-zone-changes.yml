format: 1
title: Commanders die and are exiled
since: "2020-06"
summary: >-
  A commander used to go to the command zone instead of a graveyard or exile, so it never died. Now it goes to the
  graveyard or to exile first, and its owner may then move it to the command zone. It still goes there directly in
  place of a hand or a library.
rulings:
  - ruling: yqu6k2pbtc
    card: Rescue from the Underworld
    rule: "903.9a"
    note: >-
      A sacrificed commander now goes to the graveyard first. If you then move it to the command zone, Rescue from the
      Underworld loses track of it and won't return it, so leave it in the graveyard if you want it back.
  - ruling: dr937ppwxn
    card: You're in Command
    rule: "903.9a"
    note: >-
      A commander now really goes to the graveyard or to exile, so it does die, and you may move it to the command
      zone afterwards. Only a move to your hand or library is replaced.
  - ruling: y8j18sfgry
    card: Weaponized Scrap
    rule: "903.9a"
    note: >-
      An upgraded commander that dies or is exiled now goes to that zone first, and its owner may then move the
      commander card to the command zone. Only a move to a hand or library is replaced.
