"507.2":
  gloss: "Players get priority at the beginning of combat."
  hash: "894c354aeb"
