"706.1":
  gloss: "An effect says which dice are rolled."
  hash: "50d4095e8e"
"706.2":
  gloss: "A die's result is the number rolled, changed by any modifiers."
  hash: "6fd21e64d1"
"706.6":
  gloss: "An ignored roll counts as never made."
  hash: "c03358b7b6"
"706.8b":
  gloss: "A stored die result can be rolled again and replaced."
  hash: "82a016bec7"
