"602.1":
  gloss: "An activated ability is written as a cost, a colon and an effect."
  hash: "fccdbfa598"
"602.1a":
  gloss: "What comes before the colon is the cost, and the activating player pays it."
  hash: "9845382e1d"
"602.2":
  gloss: "The steps of activating an ability, which normally only its object's controller may do."
  hash: "3fd407ddb5"
"602.2a":
  gloss: "An activated ability is announced and put on the stack."
  hash: "bdf5863fa0"
"602.2b":
  gloss: "Activating follows the same steps as casting."
  hash: "72b8934d69"
"602.5":
  gloss: "A forbidden ability can't be activated."
  hash: "1f31841eac"
"602.5a":
  gloss: "Summoning sickness stops a creature's {T} and {Q} abilities."
  hash: "a906039602"
"602.5b":
  gloss: "A limit on an ability's use stays with the object, whoever controls it."
  hash: "389116c9ba"
"602.5d":
  gloss: "\"Only as a sorcery\" borrows a sorcery's timing."
  hash: "08dd140c50"
