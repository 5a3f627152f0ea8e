"506.1":
  gloss: "The five steps of combat."
  hash: "f86ca4f59c"
"506.2":
  gloss: "The active player attacks, and the opponent defends."
  hash: "6570c9c147"
"506.3":
  gloss: "Only creatures attack and block; only players, planeswalkers and battles are attacked."
  hash: "35f4eaff92"
"506.4":
  gloss: "Lists what takes a permanent out of combat."
  hash: "c975c2c6a3"
"506.4a":
  gloss: "What would have stopped an attack or block doesn't undo one."
  hash: "cb99d7bd51"
"506.4b":
  gloss: "Tapping or untapping an attacker or blocker leaves it in combat."
  hash: "5ac1996211"
"506.4c":
  gloss: "A creature goes on attacking after the permanent that it attacked is gone."
  hash: "b8cfb46bb8"
"506.5":
  gloss: "Defines attacking and blocking alone."
  hash: "df19be0bf5"
"506.8b":
  gloss: "Before or after blockers are declared means before or after that step begins."
  hash: "40cd589134"
