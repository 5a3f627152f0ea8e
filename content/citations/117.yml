"117.1":
  gloss: "Priority decides who may act."
  hash: "0254ff2a6b"
"117.1a":
  gloss: "Instants need only priority; other spells need your main phase and an empty stack."
  hash: "ec228e7323"
"117.1b":
  gloss: "With priority, you may activate an ability."
  hash: "cefbd4c0de"
"117.1d":
  gloss: "Mana abilities can be used with priority, or whenever mana must be paid."
  hash: "0e1b5d34d5"
"117.2e":
  gloss: "Nobody has priority in the middle of a resolution."
  hash: "f8ce68f931"
"117.3a":
  gloss: "The active player gets priority early in most steps, but not in untap and seldom in cleanup."
  hash: "bc4353680b"
"117.3b":
  gloss: "After something resolves, the active player gets priority."
  hash: "3b6baf573b"
"117.3c":
  gloss: "You keep priority after casting, activating or taking a special action."
  hash: "b2955f09a7"
"117.3d":
  gloss: "A player who does nothing passes priority to the next."
  hash: "1299942b6a"
"117.4":
  gloss: "When everyone passes, the top of the stack resolves or the step ends."
  hash: "5617aa49c3"
"117.5":
  gloss: "State-based actions and waiting triggers are dealt with before anyone gets priority."
  hash: "433575c742"
"117.7":
  gloss: "A response goes above what it answers, and resolves first."
  hash: "51e1bd9ae8"
