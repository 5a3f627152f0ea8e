"301.1":
  gloss: "Artifacts are cast in your main phase with the stack empty."
  hash: "bce50b74eb"
"301.5":
  gloss: "Equipment can be attached only to creatures."
  hash: "9047b3350f"
"301.5b":
  gloss: "Equipment enters unattached, and equip puts it on your creature."
  hash: "af32d48eb2"
"301.5c":
  gloss: "Equipment is on one creature at most, and comes off one that it can't be on."
  hash: "bb4e89e097"
"301.5d":
  gloss: "An Equipment and its creature can have different controllers."
  hash: "6ce5ab175f"
"301.5e":
  gloss: "An Equipment that can't be attached where an effect puts it enters unattached."
  hash: "9113cbcc1f"
"301.7a":
  gloss: "A Vehicle's printed size applies only while it is a creature."
  hash: "461c795e2f"
"301.7b":
  gloss: "A Vehicle that turns into a creature starts from its printed size."
  hash: "17a7721f54"
