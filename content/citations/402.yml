"402.2":
  gloss: "You discard down to your maximum hand size, normally seven, in your cleanup step."
  hash: "487e9db5f0"
"402.3":
  gloss: "You may count another player's hand, but not see it."
  hash: "1c8dc2d5fc"
