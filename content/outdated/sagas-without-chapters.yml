format: 1
title: Sagas without chapter abilities
since: "2025-06"
summary: >-
  A Saga that loses all its chapter abilities used to be sacrificed at once. Now it stays on the battlefield, and gets
  no more lore counters while it has none.
rulings:
  - ruling: u2jcjvw8h5
    card: Urza's Saga
    rule: "715.4"
    note: >-
      Blood Moon no longer kills Urza's Saga. A Saga with no chapter abilities isn't sacrificed: it stays on the
      battlefield and stops getting lore counters.
