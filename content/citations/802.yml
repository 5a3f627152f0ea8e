"802.2":
  gloss: "Every opponent of the attacker is a defending player."
  hash: "902f9c8d22"
"802.2a":
  gloss: "\"Defending player\" means the one that the creature in question attacks."
  hash: "c3067b0b1a"
"802.3":
  gloss: "Each attacker is aimed at its own player, planeswalker or battle."
  hash: "8cc66339f0"
"802.3b":
  gloss: "A band can't be split between defending players."
  hash: "2e66059c24"
"802.4":
  gloss: "Defending players block in turn order."
  hash: "5edc357b7f"
"802.4a":
  gloss: "You can block only what attacks you or what you defend."
  hash: "2e42129c14"
