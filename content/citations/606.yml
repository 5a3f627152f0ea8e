"606.1":
  gloss: "Loyalty abilities are activated abilities with rules of their own."
  hash: "134aa90287"
"606.3":
  gloss: "One loyalty ability a permanent each turn, at sorcery timing."
  hash: "5fb19da272"
"606.4":
  gloss: "A loyalty ability costs adding or removing loyalty counters."
  hash: "e480eb300d"
"606.6":
  gloss: "A minus ability needs that much loyalty."
  hash: "48f3c00016"
