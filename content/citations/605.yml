"605.2":
  gloss: "A mana ability is one even when it can't make mana now."
  hash: "8786fc2b04"
"605.3a":
  gloss: "Mana abilities can be activated with priority, or whenever mana must be paid."
  hash: "39a05c1ccc"
"605.3b":
  gloss: "A mana ability resolves at once, without the stack."
  hash: "f1e720cf05"
"605.4a":
  gloss: "A triggered mana ability resolves right after the mana ability that triggered it."
  hash: "33ee2632e5"
