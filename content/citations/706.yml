"706.1":
  gloss: "An effect says which dice are rolled."
  hash: "50d4095e8e"
"706.8b":
  gloss: "A stored die result can be rolled again and replaced."
  hash: "82a016bec7"
