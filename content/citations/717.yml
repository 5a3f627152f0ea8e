"717.2a":
  gloss: "A Class level is bought from the level below, as a sorcery, and its abilities stay from then on."
  hash: "f19c063bad"
