"616.1":
  gloss: "With several replacement effects, the affected player picks which comes first."
  hash: "ec666ae7e2"
"616.1a":
  gloss: "A spell's replacement of its own effect applies first."
  hash: "498a9334cc"
"616.1b":
  gloss: "Next come effects on who controls an entering permanent."
  hash: "06b3176b59"
"616.1c":
  gloss: "Next come effects that make it enter as a copy."
  hash: "abe9a97e21"
"616.1d":
  gloss: "Next come effects that make it enter back face up."
  hash: "9e080a0e39"
"616.1f":
  gloss: "After one replacement effect applies, the choice is made again among those that still do."
  hash: "bfceeb7948"
"616.1g":
  gloss: "An event is settled before the events inside it."
  hash: "f55ab0bf8d"
"616.2":
  gloss: "One replacement can make another apply."
  hash: "af5caf245f"
