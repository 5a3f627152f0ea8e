"100.2a":
  gloss: "A constructed deck has sixty cards or more, and at most four of most cards."
  hash: "f28c34cabf"
"100.2b":
  gloss: "A draft or sealed deck has at least 40 cards, with any number of duplicates."
  hash: "4925cc36a9"
"100.4a":
  gloss: "A constructed sideboard holds up to fifteen cards, which count toward the limit of four."
  hash: "53f47a3a2f"
"100.4b":
  gloss: "In limited, the rest of your pool is your sideboard."
  hash: "69bc5e3fcc"
