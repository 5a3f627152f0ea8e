"723.3b":
  gloss: "A permanent can become unprepared."
  hash: "b5014e3aaa"
"723.3c":
  gloss: "A prepared permanent keeps a castable copy of its spell in exile."
  hash: "f2d67078c9"
