"712.6a":
  gloss: "Off the battlefield and the stack, a double-faced card is its front face."
  hash: "a8f040440a"
"712.6d":
  gloss: "A transformed permanent is only its back face, but keeps the front's mana value."
  hash: "be1d000c78"
"712.6e":
  gloss: "On the stack or battlefield, a modal double-faced card is only the face that is up."
  hash: "aa80e9006d"
"712.7":
  gloss: "Only double-faced cards and tokens can transform."
  hash: "edb99043c8"
"712.8a":
  gloss: "A double-faced card that is cast transformed goes on the stack back face up."
  hash: "e7aee369c4"
"712.8c":
  gloss: "Only the face being cast decides whether a double-faced card can be cast."
  hash: "ce6af39c97"
"712.9":
  gloss: "A modal double-faced card is played as a land face of your choice."
  hash: "8de9f30359"
"712.11":
  gloss: "A double-faced card that is put onto the battlefield normally arrives front face up."
  hash: "ca7898c0af"
"712.11a":
  gloss: "Only a double-faced card can enter transformed."
  hash: "e9c9e05695"
"712.11b":
  gloss: "A double-faced card can't be put onto the battlefield with an instant or sorcery face up."
  hash: "25d013daa5"
"712.12":
  gloss: "A double-faced card can be face down, and then has only the face-down characteristics."
  hash: "21da94ebd8"
"712.12a":
  gloss: "A face-down double-faced permanent can't transform, and turns up on its front."
  hash: "2335acceaa"
"712.13":
  gloss: "A double-faced permanent can't be turned face down."
  hash: "55a0b4641e"
"712.15":
  gloss: "A permanent that transforms is still the same object."
  hash: "f4b0d0a1c3"
"712.16":
  gloss: "A player who names a card may name either face of a double-faced card, but not both."
  hash: "f0e2d8a262"
