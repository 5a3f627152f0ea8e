"616.1":
  gloss: "With several replacement effects, the affected player picks which comes first."
  hash: "ec666ae7e2"
