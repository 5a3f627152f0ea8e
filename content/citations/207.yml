"207.2c":
  gloss: "Ability words are labels with no rules of their own."
  hash: "6457924269"
