"112.1":
  gloss: "A card on the stack is a spell until it leaves."
  hash: "6c464e59d3"
"112.1a":
  gloss: "A spell's copy is a spell too."
  hash: "17e9df20ee"
