"302.1":
  gloss: "Creatures are cast in your main phase with the stack empty."
  hash: "a18b959013"
"302.6":
  gloss: "Summoning sickness: no attacking, {T} or {Q} until you have held the creature since your turn began."
  hash: "8f6b03ee6d"
"302.7":
  gloss: "Damage is marked on a creature, and destroys it on reaching its toughness."
  hash: "a6c309a599"
