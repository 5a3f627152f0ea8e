"731.2a":
  gloss: "A merged permanent takes after its top card, and copies of it do too."
  hash: "73372a13f3"
"731.2d":
  gloss: "A merged permanent is a token when a token is on top."
  hash: "20d88caece"
"731.2e":
  gloss: "The top card decides whether a merged permanent is face down."
  hash: "b14ba44bee"
"731.2f":
  gloss: "All of a merged permanent's cards turn face up or face down together."
  hash: "ca71263a43"
"731.2g":
  gloss: "A face-down pile that holds an instant or sorcery can't turn face up."
  hash: "3f4908eb03"
"731.2i":
  gloss: "Transforming a merged permanent turns over each double-faced card in it."
  hash: "a06b10e9ed"
"731.2j":
  gloss: "A merged permanent with a double-faced card can't be turned face down."
  hash: "a14299ab4e"
"731.3":
  gloss: "A merged permanent leaves once, and each of its parts arrives."
  hash: "072417da72"
"731.3a":
  gloss: "The owner orders a merged permanent's cards in a graveyard or library."
  hash: "d93af35b8b"
"731.3e":
  gloss: "How an effect that moves only cards treats a pile of cards and tokens."
  hash: "15bc7e9f37"
