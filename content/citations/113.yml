"113.6":
  gloss: "Says in which zones an object's abilities work."
  hash: "f5a9040190"
"113.7a":
  gloss: "An ability on the stack doesn't depend on its source still being there."
  hash: "810ac90fce"
"113.11":
  gloss: "An object that \"can't have\" an ability loses it and can't be given it."
  hash: "0e872e04ac"
