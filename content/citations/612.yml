"612.1":
  gloss: "Text-changing effects alter rules text and type lines."
  hash: "7797441314"
"612.5":
  gloss: "Two objects can swap their text boxes."
  hash: "21283ecb6f"
