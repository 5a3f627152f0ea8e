"614.12a":
  gloss: "A choice about how a permanent enters is made before it is on the battlefield."
  hash: "fda5ac9481"
