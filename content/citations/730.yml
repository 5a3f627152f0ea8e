"730.2":
  gloss: "A subgame starts afresh, with the libraries as decks."
  hash: "3dc4f5f238"
"730.5":
  gloss: "After a subgame its cards return to the libraries and the main game goes on."
  hash: "df3a8ef00b"
