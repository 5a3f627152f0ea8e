format: 1
title: Modal double-faced cards can transform
since: "2025"
summary: >-
  Only the transforming kind of double-faced card used to be able to transform, or to enter or be cast transformed.
  Now modal double-faced cards can too, though no permanent can transform into an instant or a sorcery. Meld cards
  still can't transform.
rulings:
  - ruling: nhfgdtn1ks
    card: Malakir Rebirth // Malakir Mire
    rule: "712.7"
    note: >-
      A modal double-faced card can now transform, and can be put onto the battlefield transformed, as long as the
      face that would be up isn't an instant or a sorcery.
  - ruling: dshpv8hgx8
    card: Corruption of Towashi
    rule: "712.11a"
    note: >-
      A modal double-faced card can now be put onto the battlefield transformed too. What this ruling says about
      melded permanents still holds.
  - ruling: y3m9amnwde
    card: Corruption of Towashi
    rule: "712.7"
    note: >-
      Modal double-faced permanents can now transform too, and that counts like any other transformation. Turning face
      up or face down still isn't transforming.
  - ruling: cg6ghmwefx
    card: Norn's Inquisitor
    rule: "712.7"
    note: >-
      Modal double-faced permanents can now transform too, and that counts like any other transformation. Turning face
      up or face down still isn't transforming.
  - ruling: k9hg4y15ft
    card: Invasion of Pyrulea // Gargantuan Slabhorn
    rule: "701.27h"
    note: >-
      A modal double-faced permanent with its back face up now counts as a transformed permanent. A melded permanent
      still doesn't.
  - ruling: q35c63g28d
    card: Invasion of Ikoria // Zilortha, Apex of Ikoria
    rule: "712.8a"
    note: >-
      This now works for modal double-faced cards too. If one has become a copy of a Siege and is defeated, it is
      exiled and you may cast it with its back face up, unless that face is a land.
  - ruling: e17z91c2zx
    card: Invasion of Ikoria // Zilortha, Apex of Ikoria
    rule: "712.8a"
    note: >-
      A modal double-faced card that was copying a Siege can now be cast transformed. A token or a single-faced card
      still can't.
  - ruling: eb2ucs27v3
    card: Aclazotz, Deepest Betrayal // Temple of the Dead
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying this God now does return when it dies, with its own back face up, if
      that face is a permanent. A single-faced card still stays in the graveyard.
  - ruling: x99kpxunwv
    card: Ojer Axonil, Deepest Might // Temple of Power
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying this God now does return when it dies, with its own back face up, if
      that face is a permanent. A single-faced card still stays in the graveyard.
  - ruling: j99pbuyzmf
    card: Ojer Kaslem, Deepest Growth // Temple of Cultivation
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying this God now does return when it dies, with its own back face up, if
      that face is a permanent. A single-faced card still stays in the graveyard.
  - ruling: nay22tma47
    card: Ojer Pakpatiq, Deepest Epoch // Temple of Cyclical Time
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying this God now does return when it dies, with its own back face up, if
      that face is a permanent. A single-faced card still stays in the graveyard.
  - ruling: d9wvsm1gyp
    card: Ojer Taq, Deepest Foundation // Temple of Civilization
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying this God now does return when it dies, with its own back face up, if
      that face is a permanent. A single-faced card still stays in the graveyard.
  - ruling: sgv1azmrdv
    card: Tithing Blade // Consuming Sepulcher
    rule: "712.11a"
    note: >-
      A modal double-faced card that was copying a card with craft now does return, with its own back face up, if that
      face is a permanent. A single-faced card still stays in exile.
