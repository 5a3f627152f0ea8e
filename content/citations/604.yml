"604.1":
  gloss: "Static abilities apply all the time."
  hash: "b892adcc05"
"604.2":
  gloss: "A static ability's effect lasts while its permanent is on the battlefield with the ability."
  hash: "1797a8272a"
"604.3":
  gloss: "An ability that defines a characteristic, such as a starred power, works everywhere."
  hash: "6f80081e13"
"604.3a":
  gloss: "The five tests for a characteristic-defining ability."
  hash: "8051a79c94"
