"616.1":
  gloss: "With several replacement effects, the affected player picks which comes first."
  hash: "ec666ae7e2"
"616.1f":
  gloss: "After one replacement effect applies, the choice is made again among those that still do."
  hash: "bfceeb7948"
