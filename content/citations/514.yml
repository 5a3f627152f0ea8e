"514.2":
  gloss: "In cleanup, damage wears off and effects that last for the turn end, all at once."
  hash: "0fa0946b9f"
