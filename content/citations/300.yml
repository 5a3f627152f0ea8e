"300.2":
  gloss: "An object with several card types is affected as each of them."
  hash: "253e1fcc4d"
