"712.8a":
  gloss: "Off the battlefield and the stack, a double-faced card is its front face."
  hash: "a8f040440a"
"712.8e":
  gloss: "A transformed permanent is only its back face, but keeps the front's mana value."
  hash: "be1d000c78"
"712.8f":
  gloss: "On the stack or battlefield, a modal double-faced card is only the face that is up."
  hash: "aa80e9006d"
"712.9":
  gloss: "Only double-faced cards and tokens can transform, and meld cards can't."
  hash: "d5ebfa9662"
"712.10":
  gloss: "A permanent doesn't transform into an instant or sorcery face."
  hash: "e86c235bc2"
"712.11c":
  gloss: "Only the face being cast decides whether a double-faced card can be cast."
  hash: "ce6af39c97"
"712.12":
  gloss: "A modal double-faced card is played as a land face of your choice."
  hash: "8de9f30359"
"712.14":
  gloss: "A double-faced card that is put onto the battlefield normally arrives front face up."
  hash: "ca7898c0af"
"712.14a":
  gloss: "Only a double-faced card can enter transformed."
  hash: "e9c9e05695"
"712.14b":
  gloss: "A modal card with a nonpermanent front can't be put onto the battlefield."
  hash: "e157576fdf"
"712.15":
  gloss: "A double-faced card can be face down, and then has only the face-down characteristics."
  hash: "21da94ebd8"
"712.18":
  gloss: "A permanent that transforms is still the same object."
  hash: "8381a33a1e"
"712.19":
  gloss: "A player who names a card may name either face of a double-faced card, but not both."
  hash: "e763fe4a9d"
