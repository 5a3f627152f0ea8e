"612.1":
  gloss: "Text-changing effects alter rules text and type lines."
  hash: "7797441314"
