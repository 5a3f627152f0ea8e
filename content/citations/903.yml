"903.3":
  gloss: "Being a commander belongs to the card, in every zone."
  hash: "005b057eee"
"903.3c":
  gloss: "A merged permanent that contains a commander is that commander."
  hash: "fecc273dba"
"903.4":
  gloss: "Color identity takes in a card's colors and the mana symbols in its cost and rules text."
  hash: "89f1fdb17b"
"903.4d":
  gloss: "Color identity includes the back face."
  hash: "b266b4f726"
"903.4f":
  gloss: "Without a commander, an ability that reads its color identity does nothing."
  hash: "04f52c0ebb"
"903.6":
  gloss: "Commanders start the game face up in the command zone."
  hash: "476edde8d1"
"903.8":
  gloss: "The commander tax: {2} more for each earlier cast from the command zone."
  hash: "2acf8e8399"
"903.9a":
  gloss: "A commander that reached a graveyard or exile may move to the command zone."
  hash: "ab586a3722"
"903.9b":
  gloss: "A commander bound for a hand or library may go to the command zone instead."
  hash: "c776700893"
"903.9c":
  gloss: "Only the commander's own card goes to the command zone from a pile."
  hash: "c6a9cde441"
"903.10a":
  gloss: "A player loses after 21 combat damage from one commander."
  hash: "3c41e6408c"
"903.11a":
  gloss: "A card brought into a Commander game needs a new name and the commander's colors."
  hash: "7123ad8318"
