"310.4b":
  gloss: "A battle enters with its printed defense in counters."
  hash: "68b5960362"
"310.6":
  gloss: "Damage takes defense counters off a battle."
  hash: "231849ee28"
"310.9a":
  gloss: "A battle gets a protector as it enters."
  hash: "a47b056d64"
"310.9b":
  gloss: "Anyone but its protector may attack a battle."
  hash: "5cc8263928"
"310.9c":
  gloss: "Only the protector's creatures can block for a battle."
  hash: "34de0ba9df"
"310.11":
  gloss: "A battle without a fit protector gets a new one."
  hash: "8181da2db8"
"310.12a":
  gloss: "A Siege's protector is an opponent of its controller, picked as it enters."
  hash: "42ba96ecf0"
"310.12b":
  gloss: "A Siege that loses its last defense counter is exiled and may be cast transformed for free."
  hash: "d40c4d2b3c"
