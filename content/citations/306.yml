"306.1":
  gloss: "Planeswalkers are cast in your main phase with the stack empty."
  hash: "84ef4139d8"
"306.4":
  gloss: "Planeswalkers no longer clash by type; the legend rule applies to them instead."
  hash: "fdb148a8f4"
"306.5b":
  gloss: "A planeswalker enters with its printed loyalty in counters."
  hash: "fa2af3f2e7"
"306.5c":
  gloss: "On the battlefield, loyalty is the number of loyalty counters."
  hash: "71c5372801"
"306.5d":
  gloss: "Each planeswalker allows one loyalty ability a turn, with a sorcery's timing."
  hash: "a39d451714"
"306.6":
  gloss: "Creatures can attack a planeswalker."
  hash: "4598c1cbad"
"306.7":
  gloss: "Damage to a player can no longer be redirected to their planeswalker."
  hash: "8be6fff542"
"306.8":
  gloss: "Damage removes a planeswalker's loyalty counters."
  hash: "71c386709f"
"306.9":
  gloss: "A planeswalker with no loyalty goes to the graveyard."
  hash: "75382df065"
