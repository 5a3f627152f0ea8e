"306.1":
  gloss: "Planeswalkers are cast in your main phase with the stack empty."
  hash: "84ef4139d8"
