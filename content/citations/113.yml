"113.3b":
  gloss: "An activated ability is a cost and an effect, and can be used with priority."
  hash: "582135dff4"
"113.3c":
  gloss: "A triggered ability waits for an event, and then goes on the stack."
  hash: "ff64cebb6a"
"113.3d":
  gloss: "A static ability is a statement that stays true."
  hash: "bcffaeeb85"
"113.6":
  gloss: "Says in which zones an object's abilities work."
  hash: "f5a9040190"
"113.6a":
  gloss: "An ability that defines a characteristic works in every zone."
  hash: "43aa0151dc"
"113.6b":
  gloss: "An ability that names its zones works only there."
  hash: "ce5bb97173"
"113.6g":
  gloss: "\"Can't be countered\" and \"can't be copied\" work on the stack."
  hash: "8122d36c5a"
"113.6n":
  gloss: "An ability that changes deck building works before the game."
  hash: "4e373266a3"
"113.7a":
  gloss: "An ability on the stack doesn't depend on its source still being there."
  hash: "810ac90fce"
"113.9":
  gloss: "Abilities aren't spells, so only what counters abilities can counter them."
  hash: "a9814ef9e6"
"113.11":
  gloss: "An object that \"can't have\" an ability loses it and can't be given it."
  hash: "0e872e04ac"
