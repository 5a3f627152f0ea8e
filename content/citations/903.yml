"903.2":
  gloss: "Commander is for two or more, and by default you may attack anyone."
  hash: "8fdbc0da24"
"903.3":
  gloss: "Being a commander belongs to the card, in every zone."
  hash: "005b057eee"
"903.3a":
  gloss: "Some cards say that they can be your commander."
  hash: "877a444bf2"
"903.3b":
  gloss: "A melded commander is still the commander."
  hash: "e2235208a9"
"903.3c":
  gloss: "A merged permanent that contains a commander is that commander."
  hash: "fecc273dba"
"903.3d":
  gloss: "Controlling a commander means having one on the battlefield."
  hash: "de25b87fb4"
"903.4":
  gloss: "Color identity takes in a card's colors and the mana symbols in its cost and rules text."
  hash: "89f1fdb17b"
"903.4a":
  gloss: "Color identity is fixed before the game."
  hash: "fa49489c18"
"903.4c":
  gloss: "Reminder text doesn't count toward color identity."
  hash: "3b916d1a20"
"903.4d":
  gloss: "Color identity includes the back face."
  hash: "b266b4f726"
"903.4e":
  gloss: "An Adventure counts toward color identity."
  hash: "0d5044e8e8"
"903.4f":
  gloss: "Without a commander, an ability that reads its color identity does nothing."
  hash: "04f52c0ebb"
"903.5a":
  gloss: "A Commander deck has exactly 100 cards, the commander among them."
  hash: "73e1e9bf2a"
"903.5b":
  gloss: "Only basic lands may repeat in a Commander deck."
  hash: "9cd06a8ca5"
"903.5c":
  gloss: "Every card must fit within the commander's color identity."
  hash: "760390c85d"
"903.5d":
  gloss: "A land with a basic land type must make only the commander's colors."
  hash: "ab8720525f"
"903.5f":
  gloss: "Commander has no sideboards."
  hash: "4bc6307071"
"903.6":
  gloss: "Commanders start the game face up in the command zone."
  hash: "476edde8d1"
"903.7":
  gloss: "Commander players go to 40 life and draw seven."
  hash: "8e2fdb81a6"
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
"903.11":
  gloss: "In Commander, ordinary wishes bring nothing in from outside the game."
  hash: "9540499e7c"
"903.11a":
  gloss: "A card brought into a Commander game needs a new name and the commander's colors."
  hash: "7123ad8318"
"903.12c":
  gloss: "A Brawl commander may also be a planeswalker."
  hash: "6a07c8b0ad"
"903.12d":
  gloss: "A Brawl deck has 60 cards."
  hash: "59a0a21d5c"
"903.12f":
  gloss: "Brawl starts at 25 life, or 30 in multiplayer."
  hash: "04987d6b30"
"903.12h":
  gloss: "Brawl has no commander damage."
  hash: "8a7423206c"
