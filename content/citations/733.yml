"733.2a":
  gloss: "With priority, you may propose a sequence of plays, such as a loop run a set number of times."
  hash: "25d4c690df"
"733.2b":
  gloss: "Each other player accepts a shortcut or says where they will break it."
  hash: "9dd629a4bb"
"733.3":
  gloss: "When players keep a loop going together, the active player must stop."
  hash: "77c4d46680"
"733.4":
  gloss: "A loop that nobody can stop draws the game."
  hash: "d945cd22db"
