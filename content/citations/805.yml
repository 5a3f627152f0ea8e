"805.4":
  gloss: "Teams take turns, instead of players."
  hash: "1ba7cef38d"
"805.4b":
  gloss: "Every player on the team draws in its draw step."
  hash: "341e310104"
"805.4c":
  gloss: "Every player on the team may play a land in its turn."
  hash: "65c611c153"
"805.5":
  gloss: "With shared turns, a whole team has priority."
  hash: "09ab4e5d33"
"805.7":
  gloss: "A team orders all of its triggers together."
  hash: "812db176e7"
"805.9":
  gloss: "With shared turns, an ability's controller says which active player it means."
  hash: "69f56e7cdb"
"805.10b":
  gloss: "A team declares its attackers together, saying what each one attacks."
  hash: "8d1f2b314e"
"805.10c":
  gloss: "With shared turns, the attacking player is one player: for a blocker, whoever controls the creature it blocks."
  hash: "1dc71c4add"
"805.10d":
  gloss: "A team blocks together, and may block for either player."
  hash: "3543b7d685"
"805.10e":
  gloss: "With shared turns, the defending player is one player: the one whom that creature attacks."
  hash: "924fe03777"
