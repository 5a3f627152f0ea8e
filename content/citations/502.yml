"502.1":
  gloss: "Phasing happens first in the untap step."
  hash: "495cd3c09f"
"502.2":
  gloss: "Day and night are checked before untapping."
  hash: "17aec49c58"
"502.3":
  gloss: "The active player untaps their permanents all at once."
  hash: "64572eb13a"
"502.4":
  gloss: "Nobody acts in the untap step, and its triggers wait for the upkeep."
  hash: "07e534288c"
