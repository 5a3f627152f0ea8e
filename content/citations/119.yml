"119.1":
  gloss: "The usual starting life total is 20."
  hash: "d174fa031c"
"119.1c":
  gloss: "The starting life total in Commander is 40."
  hash: "6556d7da16"
"119.2":
  gloss: "Damage to a player normally costs them that much life."
  hash: "ef4a90075a"
"119.3":
  gloss: "Gaining or losing life adjusts the life total."
  hash: "072cae6f25"
"119.4":
  gloss: "You can't pay more life than you have."
  hash: "3ffe90c1fc"
"119.4a":
  gloss: "In Two-Headed Giant, life is paid from the team's total."
  hash: "c2f3927050"
"119.5":
  gloss: "Setting a life total is gaining or losing the difference."
  hash: "0ffcc6aa6c"
"119.6":
  gloss: "A player with no life left loses."
  hash: "092d1bbb1c"
"119.7":
  gloss: "What follows when a player can't gain life."
  hash: "b8c0af3901"
"119.8":
  gloss: "What follows when a player can't lose life."
  hash: "d01bcb522f"
"119.9":
  gloss: "\"Whenever you gain life\" triggers once for each source, and not for 0."
  hash: "e525197752"
