"510.1a":
  gloss: "A creature assigns combat damage equal to its power."
  hash: "61ad975ce8"
"510.1b":
  gloss: "An unblocked creature damages whatever it is attacking."
  hash: "3e2c799bd4"
"510.1c":
  gloss: "A blocked creature divides its damage freely among its blockers."
  hash: "7ba70a7ee6"
"510.1d":
  gloss: "A blocker divides its damage freely among what it blocks."
  hash: "99b5ad2a2a"
"510.1e":
  gloss: "A player's damage assignment is checked as a whole."
  hash: "f2dde71fe3"
"510.2":
  gloss: "All combat damage of a step is dealt at once."
  hash: "25a6a73a73"
"510.3":
  gloss: "Players get priority after combat damage."
  hash: "b5038bf633"
"510.3a":
  gloss: "Triggers from combat damage go on the stack before anyone can act."
  hash: "09c26c3475"
"510.4":
  gloss: "First strike and double strike add an earlier combat damage step."
  hash: "0957c1b8ff"
