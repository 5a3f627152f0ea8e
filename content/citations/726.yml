"726.1":
  gloss: "One player at a time can be the monarch."
  hash: "4c73d5beea"
"726.2":
  gloss: "The monarch draws in their end step, and loses the title to combat damage."
  hash: "43908f7ec4"
"726.3":
  gloss: "There is one monarch at a time."
  hash: "3fce320473"
"726.4":
  gloss: "If the monarch leaves the game, the active or next player takes over."
  hash: "611417aef3"
