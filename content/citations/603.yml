"603.1":
  gloss: "A triggered ability is a \"when\", \"whenever\" or \"at\" and an effect."
  hash: "57395d5e63"
"603.2":
  gloss: "An ability triggers by itself when its event happens."
  hash: "de6e51597e"
"603.2a":
  gloss: "A ban on casting or activating doesn't stop triggers."
  hash: "3615db210a"
"603.2b":
  gloss: "\"At the beginning of\" abilities trigger as the step begins."
  hash: "b83beb1b87"
"603.2c":
  gloss: "An ability triggers once for each time that its event occurs."
  hash: "6eafa32b4f"
"603.2d":
  gloss: "How an ability triggers additional times."
  hash: "4031c38961"
"603.2e":
  gloss: "\"Becomes\" triggers need a change, not a state that was already so."
  hash: "18b3e4f457"
"603.2g":
  gloss: "An event that is prevented or replaced triggers nothing."
  hash: "a550139bcf"
"603.2h":
  gloss: "An ability whose action is once a turn stops triggering after it is taken."
  hash: "b865b31502"
"603.3":
  gloss: "A triggered ability goes on the stack before anyone next gets priority."
  hash: "110c9846cc"
"603.3a":
  gloss: "A trigger belongs to whoever controlled its source when it triggered."
  hash: "8f6a488307"
"603.3b":
  gloss: "Triggers go on the stack in turn order, each player ordering their own."
  hash: "17ec640d96"
"603.3d":
  gloss: "A trigger with no legal choices is removed from the stack."
  hash: "82ea518925"
"603.4":
  gloss: "An intervening \"if\" is checked on triggering and again on resolving."
  hash: "a00b69c52b"
"603.5":
  gloss: "A \"may\" trigger always goes on the stack, and the choice comes as it resolves."
  hash: "2ec3ffc409"
"603.6":
  gloss: "A zone-change trigger looks for the object where it went."
  hash: "25ab7f58e9"
"603.6a":
  gloss: "Enters abilities see everything that entered at the same time."
  hash: "73e857aaf9"
"603.6b":
  gloss: "A permanent is never on the battlefield without the effects that apply to it."
  hash: "24e0149612"
"603.6c":
  gloss: "A leaves-the-battlefield ability triggers on a move to any other zone."
  hash: "a9fee1ee1f"
"603.6d":
  gloss: "\"Enters with\", \"as this enters\" and \"enters tapped\" aren't triggers."
  hash: "c2d9ad6df7"
"603.7":
  gloss: "A resolving effect can set up a trigger for later."
  hash: "8f18357278"
"603.7a":
  gloss: "A delayed trigger can't see events from before it was made."
  hash: "5c1e9c4099"
"603.7b":
  gloss: "A delayed trigger without a duration fires once; its controller picks among simultaneous events."
  hash: "fbe89efed3"
"603.7c":
  gloss: "A delayed trigger loses track of an object that has left its zone, even if it came back."
  hash: "c69d857b2a"
"603.8":
  gloss: "A state trigger fires as soon as its state is true, and not again until it leaves the stack."
  hash: "73bf2470cb"
"603.10":
  gloss: "Triggers normally look at the game just after the event."
  hash: "a060c39109"
"603.10a":
  gloss: "Leaves-the-battlefield triggers and their kin look at the game just before the event."
  hash: "5c794df037"
"603.12":
  gloss: "\"When you do\" makes a new trigger during a resolution."
  hash: "99a8cc3ab2"
