"712.8a":
  gloss: "Off the battlefield and the stack, a double-faced card is its front face."
  hash: "a8f040440a"
"712.12":
  gloss: "A modal double-faced card is played as a land face of your choice."
  hash: "8de9f30359"
"712.14a":
  gloss: "Only a double-faced card can enter transformed."
  hash: "e9c9e05695"
