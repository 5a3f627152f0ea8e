"110.4":
  gloss: "The permanent types are artifact, battle, creature, enchantment, land and planeswalker."
  hash: "ae34fb3afa"
"110.4a":
  gloss: "A permanent card is a card with any of the six permanent types."
  hash: "1fe90952d5"
"110.4b":
  gloss: "A permanent spell is one that will become a permanent, which includes a battle spell."
  hash: "ea8f4878dd"
