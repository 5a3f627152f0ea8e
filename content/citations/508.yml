"508.1":
  gloss: "Attackers are declared all at once, without the stack."
  hash: "53e7539dbe"
"508.1a":
  gloss: "Attackers must be untapped, and free of summoning sickness."
  hash: "183c9c0be4"
"508.1b":
  gloss: "Each attacker is given a player, planeswalker or battle to attack."
  hash: "2c1d8209e2"
"508.1c":
  gloss: "No restriction on attacking may be broken."
  hash: "7ff7859bbb"
"508.1d":
  gloss: "As many attack requirements as possible must be obeyed."
  hash: "6bc5aa0e6f"
"508.1f":
  gloss: "Attacking taps a creature."
  hash: "8e80eed802"
"508.1g":
  gloss: "Optional costs to attack are chosen as attackers are declared."
  hash: "1dc74753ea"
"508.3a":
  gloss: "An attack trigger needs the creature to be declared as an attacker."
  hash: "64d4e93619"
"508.4":
  gloss: "A creature that enters attacking was never declared as an attacker."
  hash: "76a08ad31c"
"508.4a":
  gloss: "A creature can't enter attacking something that can no longer be attacked."
  hash: "5b787e69de"
"508.5a":
  gloss: "In a multiplayer game, \"defending player\" means just one of them."
  hash: "48662f396f"
"508.8":
  gloss: "With no attackers, the blockers and damage steps are skipped."
  hash: "d1874fb42e"
