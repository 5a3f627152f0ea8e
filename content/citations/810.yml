"810.4":
  gloss: "A team shares one life total, starting at 30."
  hash: "6b146d733b"
"810.5":
  gloss: "Teammates don't share cards or mana, but may see each other's hands."
  hash: "d26e1a4348"
"810.6":
  gloss: "The starting team has no first draw."
  hash: "4eb00b29a1"
"810.8a":
  gloss: "Teammates win and lose together."
  hash: "78d73aba8b"
"810.8d":
  gloss: "Fifteen poison counters make a team lose."
  hash: "a904ff7812"
"810.9":
  gloss: "Damage and life changes happen to one player, and then change the team's total."
  hash: "2f09474ef5"
"810.9a":
  gloss: "A player's life total is read as their team's."
  hash: "180afcaa65"
"810.9d":
  gloss: "When an effect sets both teammates' life, the team picks the one who is affected."
  hash: "1c903edba6"
"810.9e":
  gloss: "Teammates can't swap life totals with each other."
  hash: "71f6345145"
"810.9f":
  gloss: "Redistributing life totals can involve only one player of each team."
  hash: "7925f4957c"
"810.10":
  gloss: "A team shares its poison counters."
  hash: "02499e669e"
