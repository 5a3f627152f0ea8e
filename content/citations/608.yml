"608.1":
  gloss: "When everyone passes, the top of the stack resolves."
  hash: "6bb5f6df3d"
"608.2a":
  gloss: "A trigger's \"if\" is checked again as it starts to resolve."
  hash: "a2607c4e6a"
"608.2b":
  gloss: "Targets are checked again, and with none still legal nothing resolves."
  hash: "e9bcb853d5"
"608.2c":
  gloss: "Instructions are followed in the order written."
  hash: "077ce512f7"
"608.2d":
  gloss: "Choices left to resolution are made then, and must be possible."
  hash: "ae3b4e109b"
"608.2e":
  gloss: "With several players, each action is chosen in turn order and then done at once."
  hash: "afeff92ee6"
"608.2f":
  gloss: "An action on several players or objects happens at once if it can, and otherwise in order."
  hash: "1fb4f121c7"
"608.2g":
  gloss: "An effect can have spells cast during its own resolution, in the order that their caster chooses."
  hash: "fd61dbaca8"
"608.2h":
  gloss: "An effect reads the game once, and uses last known information for an object that has left."
  hash: "9b0b5d69f1"
"608.2i":
  gloss: "Some effects ask about what happened earlier, whatever has changed since."
  hash: "bf7e0e6666"
"608.2n":
  gloss: "A resolved instant or sorcery goes to its owner's graveyard."
  hash: "4b2519c679"
"608.3":
  gloss: "A resolving permanent spell enters the battlefield."
  hash: "5451e3a924"
"608.3a":
  gloss: "A permanent spell with no target resolves by entering the battlefield."
  hash: "dce99bf35e"
"608.3b":
  gloss: "A permanent spell with an illegal target doesn't resolve, bestow and mutate aside."
  hash: "55d236bd1b"
"608.3e":
  gloss: "A permanent spell that can't enter goes to the graveyard."
  hash: "a64fcbd1d5"
"608.3f":
  gloss: "A copied permanent spell resolves into a token."
  hash: "519c47534b"
