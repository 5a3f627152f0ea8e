"601.2":
  gloss: "The steps of casting a spell, undone if any can't be finished."
  hash: "e77986a6c3"
"601.2a":
  gloss: "Casting starts by moving the card to the stack."
  hash: "53af180233"
"601.2b":
  gloss: "Modes, X and optional costs are announced."
  hash: "679e0c267a"
"601.2c":
  gloss: "Targets are announced."
  hash: "3eccae2948"
"601.2d":
  gloss: "Divisions are announced, with at least one for each target."
  hash: "4ba9191491"
"601.2e":
  gloss: "The proposed spell is checked for being legal to cast."
  hash: "7f594d050a"
"601.2f":
  gloss: "The total cost is worked out, increases before reductions, and locked in."
  hash: "64f49ac798"
"601.2g":
  gloss: "Mana abilities are activated before any cost is paid."
  hash: "58c46dca43"
"601.2h":
  gloss: "The total cost is paid in full."
  hash: "2cd7453a1c"
"601.2i":
  gloss: "A spell counts as cast once its costs are paid, and cast triggers trigger then."
  hash: "460aa27774"
"601.3":
  gloss: "A spell can be cast only if something allows it and nothing forbids it."
  hash: "6563cebc50"
"601.7a":
  gloss: "When several opponents could make a choice for a spell, its controller picks which one does."
  hash: "05baf62a48"
