"509.1":
  gloss: "Blockers are declared all at once, without the stack."
  hash: "1701f865cc"
"509.1a":
  gloss: "Blockers must be untapped, and each picks an attacker."
  hash: "9c5bff3f93"
"509.1b":
  gloss: "No restriction on blocking may be broken."
  hash: "84442671c6"
"509.1c":
  gloss: "As many blocking requirements as possible must be obeyed."
  hash: "1d8cc1b271"
"509.1g":
  gloss: "A declared creature is blocking until combat ends or it is removed."
  hash: "5e523db304"
"509.1h":
  gloss: "An attacker that was blocked stays blocked without its blockers."
  hash: "84b7ad1199"
"509.2":
  gloss: "Players get priority after blockers are declared."
  hash: "894c354aeb"
"509.2a":
  gloss: "Block triggers go on the stack before anyone can act."
  hash: "10f72cb2a2"
"509.3c":
  gloss: "\"Becomes blocked\" triggers once, however many creatures block."
  hash: "1ba1755b07"
"509.3d":
  gloss: "\"Becomes blocked by a creature\" triggers for each blocker."
  hash: "67ae0d2bc0"
"509.3g":
  gloss: "\"Attacks and isn't blocked\" triggers for any attacker left without a blocker."
  hash: "0d7b167e65"
