"514.1":
  gloss: "In cleanup the active player discards down to their maximum hand size."
  hash: "8b3b76923d"
"514.2":
  gloss: "In cleanup, damage wears off and effects that last for the turn end, all at once."
  hash: "0fa0946b9f"
"514.3":
  gloss: "Normally nobody gets priority in the cleanup step, so nothing can be cast or activated."
  hash: "75c95abac3"
"514.3a":
  gloss: "If something happens in cleanup, players get priority and another cleanup follows."
  hash: "56caaa611b"
