"718.5":
  gloss: "An Attraction's visit ability triggers when the roll matches a lit number."
  hash: "6861809660"
"718.6":
  gloss: "An Attraction that would go to a hand, library or graveyard goes to the command zone instead."
  hash: "9d87321765"
