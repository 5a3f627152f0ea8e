"503.1":
  gloss: "The active player gets priority in the upkeep."
  hash: "237bb8e85e"
"503.1a":
  gloss: "Upkeep triggers, and any from the untap step, go on the stack as the upkeep starts."
  hash: "acbbe7f08f"
