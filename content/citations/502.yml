"502.3":
  gloss: "The active player untaps their permanents all at once."
  hash: "64572eb13a"
