"207.2c":
  gloss: "Ability words are labels with no rules of their own."
  hash: "d24c4984f9"
