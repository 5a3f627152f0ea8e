"406.1":
  gloss: "Exile holds objects, for a while or for good."
  hash: "9ef2a2ff07"
"406.2":
  gloss: "Exiling moves an object to exile from wherever it is."
  hash: "d0133451e1"
"406.3":
  gloss: "Exiled cards are face up for all to see, unless exiled face down."
  hash: "c3a2dac4a3"
