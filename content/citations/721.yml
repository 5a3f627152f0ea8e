"721.3d":
  gloss: "A resolved Omen is shuffled into its owner's library."
  hash: "e418ccdad7"
