"307.1":
  gloss: "Sorceries are cast in your main phase with the stack empty."
  hash: "bed908287c"
"307.5":
  gloss: "\"As a sorcery\" means your main phase, an empty stack and priority."
  hash: "f2ea4877f2"
