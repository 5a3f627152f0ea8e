"404.1":
  gloss: "Cards go on top of their owner's graveyard."
  hash: "ed038b8a54"
"404.2":
  gloss: "Anyone may look through a graveyard."
  hash: "b34f0a5f81"
"404.3":
  gloss: "The owner orders cards that reach a graveyard together"
  hash: "c13e78b640"
