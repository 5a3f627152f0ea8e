"116.2":
  gloss: "Lists the special actions, which skip the stack."
  hash: "7988ac9f78"
"116.2a":
  gloss: "Playing a land is a special action for your own main phase."
  hash: "77a667bfa2"
"116.2b":
  gloss: "Turning a face-down creature over is a special action, open whenever you have priority."
  hash: "0924d46018"
"116.2c":
  gloss: "A player can pay to end an effect that allows it, whenever they have priority."
  hash: "65437e6761"
"116.2f":
  gloss: "Suspending a card is a special action, allowed whenever you could start to cast it."
  hash: "70ef649075"
"116.2g":
  gloss: "Paying {3} to take your companion into your hand is a special action."
  hash: "319665445f"
"116.3":
  gloss: "You keep priority after a special action."
  hash: "72c9553023"
