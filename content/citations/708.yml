"708.2":
  gloss: "A face-down object has only the characteristics given by what turned it down."
  hash: "e98ff379aa"
"708.2a":
  gloss: "A permanent turned face down is a nameless 2/2."
  hash: "fd4356f60b"
"708.2b":
  gloss: "What is face down already can't be turned face down."
  hash: "cbbd350a6c"
"708.5":
  gloss: "You may look at your own face-down spells and permanents, and no others."
  hash: "1c317d4eff"
"708.8":
  gloss: "Turning face up restores the card's values; it doesn't enter again."
  hash: "fc07396afe"
"708.9":
  gloss: "A face-down card is revealed when it leaves play or the game ends."
  hash: "fdb4fc8964"
