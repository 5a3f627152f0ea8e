"810.9d":
  gloss: "When an effect sets both teammates' life, the team picks the one who is affected."
  hash: "1c903edba6"
"810.9e":
  gloss: "Teammates can't swap life totals with each other."
  hash: "71f6345145"
