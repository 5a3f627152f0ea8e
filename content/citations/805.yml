"805.9":
  gloss: "With shared turns, an ability's controller says which active player it means."
  hash: "69f56e7cdb"
"805.10c":
  gloss: "With shared turns, the attacking player is one player: for a blocker, whoever controls the creature it blocks."
  hash: "1dc71c4add"
"805.10e":
  gloss: "With shared turns, the defending player is one player: the one whom that creature attacks."
  hash: "924fe03777"
