"105.1":
  gloss: "The colors are white, blue, black, red and green."
  hash: "d9ce3cf409"
"105.2":
  gloss: "An object's colors come from its mana cost, a color indicator or its own defining ability."
  hash: "6273f65616"
"105.2c":
  gloss: "Colorless means having none of the colors."
  hash: "af07dd25f2"
"105.4":
  gloss: "Choosing a color means one of the five; colorless isn't one."
  hash: "46827f3a09"
