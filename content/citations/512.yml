"512.1":
  gloss: "A turn finishes with the end step and then cleanup."
  hash: "045ca032af"
