"113.6":
  gloss: "Says in which zones an object's abilities work."
  hash: "f5a9040190"
