"119.3":
  gloss: "Gaining or losing life adjusts the life total."
  hash: "072cae6f25"
"119.4":
  gloss: "You can't pay more life than you have."
  hash: "3ffe90c1fc"
"119.5":
  gloss: "Setting a life total is gaining or losing the difference."
  hash: "0ffcc6aa6c"
"119.7":
  gloss: "What follows when a player can't gain life."
  hash: "b8c0af3901"
"119.8":
  gloss: "What follows when a player can't lose life."
  hash: "d01bcb522f"
