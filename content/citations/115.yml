"115.1":
  gloss: "Targets are picked as a spell or ability goes on the stack."
  hash: "8118ededa0"
"115.1a":
  gloss: "An instant or sorcery targets where it says \"target\"."
  hash: "3c022420fe"
"115.1b":
  gloss: "An Aura targets while it is a spell, and not afterwards."
  hash: "2890951da5"
"115.1d":
  gloss: "A triggered ability's targets are picked as it goes on the stack."
  hash: "ba28216272"
"115.2":
  gloss: "Unless it says otherwise, a spell or ability can target only permanents."
  hash: "3ce0cb442e"
"115.3":
  gloss: "One use of \"target\" can't pick the same thing twice."
  hash: "627101a5b9"
"115.4":
  gloss: "Any target means a creature, a player, a planeswalker or a battle."
  hash: "78ef5702fe"
"115.5":
  gloss: "Nothing on the stack can target itself."
  hash: "9adfe32da7"
"115.6":
  gloss: "Some spells and abilities let you pick no targets."
  hash: "cc2eab05a2"
"115.7":
  gloss: "How targets are changed or chosen anew."
  hash: "19a5a357b4"
"115.7a":
  gloss: "A target can be changed only to another legal one."
  hash: "76c15a8905"
"115.7b":
  gloss: "Changing a target changes just one, to another legal one."
  hash: "6f0219b4de"
"115.7d":
  gloss: "When choosing new targets, you may keep any, and the new ones must be legal."
  hash: "8cb9e0f339"
"115.7f":
  gloss: "New targets don't change how an effect was divided."
  hash: "693ac53343"
"115.8":
  gloss: "Changing targets never changes the mode."
  hash: "afffca07ea"
"115.10a":
  gloss: "Being affected isn't being targeted: that takes the word \"target\"."
  hash: "ed65486bf0"
