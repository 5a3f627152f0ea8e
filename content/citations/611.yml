"611.2a":
  gloss: "An effect of a resolved spell lasts as long as it says, or for good."
  hash: "0890a7a421"
"611.2b":
  gloss: "A \"for as long as\" effect never starts if already over, and never resumes."
  hash: "951522c5ed"
"611.2c":
  gloss: "A resolved effect that changes characteristics or control is fixed to the objects that it found."
  hash: "5e057fe47c"
"611.2e":
  gloss: "A permanent that an effect says is something is so as it enters."
  hash: "b4c6115aa6"
"611.2f":
  gloss: "An effect on the next spell starts when that spell is put on the stack."
  hash: "2262cc696a"
"611.3a":
  gloss: "A static ability's effect covers whatever fits at each moment."
  hash: "912367fbdb"
"611.3b":
  gloss: "A static ability's effect lasts just as long as its source is where that ability works."
  hash: "df49e35d07"
"611.3c":
  gloss: "A static effect applies to a permanent from the instant it enters, with no gap."
  hash: "c9045a294e"
