"400.4a":
  gloss: "Instants and sorceries never enter the battlefield."
  hash: "2cba36e970"
"400.7":
  gloss: "Changing zones makes a new object that remembers nothing."
  hash: "9ec31ef2bc"
