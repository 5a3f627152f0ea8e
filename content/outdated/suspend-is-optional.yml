format: 1
title: Casting a suspended card is optional
since: "2024"
summary: >-
  When the last time counter came off a suspended card, its owner used to have to cast it if they could. Now they may
  choose not to, and the card then stays in exile.
rulings:
  - ruling: evqrvergtg
    card: Crashing Footfalls
    rule: "702.62a"
    note: >-
      You no longer have to cast the card when its last time counter is removed. If you choose not to, it stays in
      exile and is no longer suspended.
  - ruling: v7pu7929e2
    card: Profane Tutor
    rule: "702.62a"
    note: >-
      Suspend's last ability now lets you cast the card, and doesn't make you. If you choose not to, it stays in
      exile.
  - ruling: gjkbbvtfk2
    card: Delay
    rule: "702.62a"
    note: >-
      The card is no longer cast automatically: its owner may leave it in exile. If they do cast it, it is still a new
      spell with new choices, and its mandatory additional costs must be paid.
  - ruling: ubrbss6xku
    card: Amy Pond
    rule: "702.62a"
    note: >-
      When Amy Pond removes the last time counter, you may cast the card, but you no longer have to. If you don't, it
      stays in exile.
  - ruling: v3r7ygz45u
    card: Profane Tutor
    rule: "702.62a"
    note: >-
      You may cast the card when its last time counter is removed, whatever its usual timing, but you no longer have
      to. If you don't like the targets, you can leave it in exile.
