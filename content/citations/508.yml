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
"508.1e":
  gloss: "The attacking player says which attackers form bands."
  hash: "63d8f95e55"
"508.1f":
  gloss: "Attacking taps a creature."
  hash: "8e80eed802"
"508.1g":
  gloss: "Optional costs to attack are chosen as attackers are declared."
  hash: "1dc74753ea"
"508.1h":
  gloss: "The cost of attacking is totalled once attackers are chosen."
  hash: "b0010f4e05"
"508.1k":
  gloss: "A declared creature is attacking until combat ends or it is removed."
  hash: "beedb8d9f8"
"508.1m":
  gloss: "Declaring attackers triggers attack abilities."
  hash: "866df58da4"
"508.2":
  gloss: "Players get priority after attackers are declared."
  hash: "894c354aeb"
"508.2b":
  gloss: "Attack triggers go on the stack before anyone can act."
  hash: "15b6eeb940"
"508.3a":
  gloss: "An attack trigger needs the creature to be declared as an attacker."
  hash: "64d4e93619"
"508.3d":
  gloss: "\"Whenever you attack\" triggers when you declare at least one attacker."
  hash: "a7a161384d"
"508.4":
  gloss: "A creature that enters attacking was never declared as an attacker."
  hash: "76a08ad31c"
"508.4a":
  gloss: "A creature can't enter attacking something that can no longer be attacked."
  hash: "5b787e69de"
"508.4c":
  gloss: "A creature that enters attacking ignores restrictions on declaring attackers."
  hash: "cecab03fb2"
"508.4d":
  gloss: "An attacker that arrives after blocks is unblocked."
  hash: "b7cd4f918f"
"508.5a":
  gloss: "In a multiplayer game, \"defending player\" means just one of them."
  hash: "48662f396f"
"508.7a":
  gloss: "An attacker that is turned toward someone else stays in combat, and doesn't attack anew."
  hash: "38afdaf65c"
"508.7c":
  gloss: "An attacker can be turned only toward something that its controller could attack."
  hash: "56764f8706"
"508.8":
  gloss: "With no attackers, the blockers and damage steps are skipped."
  hash: "d1874fb42e"
