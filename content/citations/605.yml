"605.1":
  gloss: "Two tests decide what is a mana ability, whatever its side effects or timing limits."
  hash: "87a5d4c100"
"605.1a":
  gloss: "An activated mana ability could add mana, has no target, isn't a loyalty ability and moves no library cards."
  hash: "1d19e87fae"
"605.1b":
  gloss: "A triggered mana ability has no target, could add mana, and is set off by a mana ability or by mana being added."
  hash: "7d615b53d2"
"605.2":
  gloss: "A mana ability is one even when it can't make mana now."
  hash: "8786fc2b04"
"605.3":
  gloss: "Mana abilities are activated like other abilities, with a few exceptions."
  hash: "d51527ccb1"
"605.3a":
  gloss: "Mana abilities can be activated with priority, or whenever mana must be paid."
  hash: "39a05c1ccc"
"605.3b":
  gloss: "A mana ability resolves at once, without the stack."
  hash: "f1e720cf05"
"605.3c":
  gloss: "A mana ability can't be activated again in the middle of its own activation."
  hash: "f5cfad317f"
"605.4":
  gloss: "Triggered mana abilities work like other triggers, with one exception."
  hash: "db5a9ef425"
"605.4a":
  gloss: "A triggered mana ability resolves right after the mana ability that triggered it."
  hash: "33ee2632e5"
"605.5":
  gloss: "Spells, and abilities that fail the tests, aren't mana abilities."
  hash: "6d08b0b10f"
"605.5a":
  gloss: "Abilities that target, or that trigger on other events or add no mana, use the stack as usual."
  hash: "911c42e22b"
"605.5b":
  gloss: "A spell that adds mana is still an ordinary spell."
  hash: "6a0e8fe70d"
