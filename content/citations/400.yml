"400.2":
  gloss: "Hands and libraries are hidden, and the other zones are public."
  hash: "386c81cfdf"
"400.3":
  gloss: "A card goes only to its owner's hand, library or graveyard."
  hash: "70aa246a07"
"400.4a":
  gloss: "Instants and sorceries never enter the battlefield."
  hash: "2cba36e970"
"400.6":
  gloss: "When moves of one object conflict, its controller picks between them."
  hash: "66edc8465b"
"400.7":
  gloss: "Changing zones makes a new object that remembers nothing."
  hash: "9ec31ef2bc"
"400.7a":
  gloss: "What was changed about a permanent spell stays changed on the permanent."
  hash: "f31e8019bd"
"400.7f":
  gloss: "An ability that sees an enchanted permanent leave can find its Auras."
  hash: "41b8d6e2ae"
"400.11":
  gloss: "Only what is in no zone is outside the game."
  hash: "c59d6bf6ff"
"400.11b":
  gloss: "A card brought in from outside stays in the game."
  hash: "f34391f4b9"
