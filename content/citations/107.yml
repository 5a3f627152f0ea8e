"107.1":
  gloss: "The game uses only whole numbers."
  hash: "4355624f20"
"107.1a":
  gloss: "There are no fractions, and an effect that could make one says how to round."
  hash: "c50f70070e"
"107.1b":
  gloss: "Negative numbers can't be chosen, and mostly count as zero in results."
  hash: "57da020b77"
"107.3a":
  gloss: "X in a cost is picked while casting or activating."
  hash: "0f17571ac1"
"107.3b":
  gloss: "Cast without paying a cost that has X, a spell's X is 0."
  hash: "53ce2f8228"
"107.3g":
  gloss: "Off the stack, the X in a card's mana cost counts as 0."
  hash: "d2cca3e24b"
"107.3i":
  gloss: "Every X on one object is normally the same number."
  hash: "b1505f35e5"
"107.3m":
  gloss: "Enters abilities use the spell's X, though the permanent's X is 0."
  hash: "c2e0e661ab"
"107.4a":
  gloss: "A colored symbol in a cost takes mana of that color."
  hash: "baadf9615d"
"107.4b":
  gloss: "A number or X in a cost is generic, and any mana pays it."
  hash: "f3db3ae6ad"
"107.4c":
  gloss: "The colorless symbol in a cost takes colorless mana only."
  hash: "64d7cf0082"
"107.4e":
  gloss: "A hybrid symbol has each of its colors and can be paid either way."
  hash: "af1c05094b"
"107.4f":
  gloss: "A Phyrexian symbol takes its color of mana or 2 life."
  hash: "0db23e4415"
"107.4h":
  gloss: "The snow symbol takes one mana from a snow source."
  hash: "95bcbfea48"
"107.5":
  gloss: "{T} taps the permanent, and summoning sickness stops a creature from paying it."
  hash: "017e41b345"
"107.6":
  gloss: "{Q} untaps the permanent, and summoning sickness stops a creature from paying it."
  hash: "584ba78db6"
"107.14":
  gloss: "{E} stands for an energy counter, and paying it removes one from you."
  hash: "41b4815b26"
"107.17a":
  gloss: "A ticket cost is paid by removing ticket counters from yourself."
  hash: "580e4466c5"
