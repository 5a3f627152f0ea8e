"713.1a":
  gloss: "One card of a meld pair exiles both and melds them."
  hash: "3d3d306dbe"
"713.2":
  gloss: "The list of meld pairs."
  hash: "65e827ce29"
"713.5c":
  gloss: "A melded permanent is its combined back face, with the mana value of both fronts."
  hash: "3602a9c639"
"713.6":
  gloss: "Melding cards enter as a single permanent."
  hash: "f7139833c7"
"713.7":
  gloss: "A meld card on the battlefield can't be turned face down."
  hash: "a8276e808a"
"713.8":
  gloss: "A melded permanent leaves once, and two cards arrive."
  hash: "124a362416"
"713.8a":
  gloss: "The owner orders a melded permanent's cards in a graveyard or library."
  hash: "2434eb2127"
"713.8e":
  gloss: "A melded permanent that moved counts as one object but two cards."
  hash: "0a2ee3d324"
