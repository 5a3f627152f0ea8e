"110.1":
  gloss: "Cards and tokens on the battlefield are permanents."
  hash: "315f600cec"
"110.2":
  gloss: "A permanent has its card's owner, and starts under the player it entered for."
  hash: "3c5b2f35dc"
"110.2a":
  gloss: "What you put onto the battlefield is yours to control, unless the effect says otherwise."
  hash: "4eca17724c"
"110.4":
  gloss: "The permanent types are artifact, battle, creature, enchantment, land and planeswalker."
  hash: "ae34fb3afa"
"110.4a":
  gloss: "A permanent card is a card with any of the six permanent types."
  hash: "1fe90952d5"
"110.4b":
  gloss: "A permanent spell is one that will become a permanent, which includes a battle spell."
  hash: "ea8f4878dd"
"110.5":
  gloss: "Each permanent is tapped or not, flipped or not, face up or down, and phased in or out."
  hash: "f3cdfcbd44"
"110.5b":
  gloss: "A permanent arrives untapped and face up unless something says otherwise."
  hash: "32aafc08b0"
