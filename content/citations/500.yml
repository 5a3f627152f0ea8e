"500.1":
  gloss: "A turn has five phases in a fixed order."
  hash: "6b18ae083a"
"500.2":
  gloss: "A step ends only when everyone passes with the stack empty."
  hash: "c53c5585c1"
"500.4":
  gloss: "An effect that lasts until a step is over once that step starts."
  hash: "c886180d48"
"500.5":
  gloss: "Unspent mana is lost as each step or phase ends."
  hash: "b2086909e0"
"500.5a":
  gloss: "\"Until end of combat\" covers the whole combat phase."
  hash: "c660dca103"
"500.6":
  gloss: "\"At the beginning of\" abilities trigger as their step or phase starts."
  hash: "d9bd3dfc78"
"500.7":
  gloss: "Extra turns come right after this one, the newest first."
  hash: "3af1ea274b"
"500.8":
  gloss: "Extra phases come right after the phase named, the newest first."
  hash: "22e614da8b"
"500.9":
  gloss: "An effect can add a step beside another, and the one added last comes first."
  hash: "af126d8b55"
"500.10":
  gloss: "A step added after a phase comes in a phase of its own, whose other steps are skipped."
  hash: "efcc887a5c"
"500.10a":
  gloss: "A player gets an extra step or phase only in their own turn."
  hash: "8fc7339c0a"
"500.11":
  gloss: "A skipped step, phase or turn is passed as if it weren't there."
  hash: "0c987a901f"
"500.12":
  gloss: "There is no time between one step or turn and the next."
  hash: "1ca763c388"
