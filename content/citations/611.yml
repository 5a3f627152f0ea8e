"611.3b":
  gloss: "A static ability's effect lasts just as long as its source is where that ability works."
  hash: "df49e35d07"
"611.3c":
  gloss: "A static effect applies to a permanent from the instant it enters, with no gap."
  hash: "c9045a294e"
