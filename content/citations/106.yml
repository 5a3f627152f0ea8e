"106.1a":
  gloss: "White, blue, black, red and green are mana's colors."
  hash: "3030a31762"
"106.1b":
  gloss: "Mana's types are its five colors plus colorless."
  hash: "5f9751ece3"
"106.3":
  gloss: "Spells and abilities make mana by telling a player to add it."
  hash: "2f4f37b88d"
"106.4":
  gloss: "Added mana waits in the pool until it is spent or the step ends."
  hash: "6d0aa39a29"
"106.4b":
  gloss: "Say what mana you have floating when you pass."
  hash: "80f83178ed"
"106.5":
  gloss: "Mana of an undefined type is no mana."
  hash: "893d99f194"
"106.6":
  gloss: "Mana can come with limits on how it is spent, without changing its type."
  hash: "433666a240"
"106.6a":
  gloss: "When an effect increases mana, its restrictions and bonuses cover the extra mana too."
  hash: "4ebcb7f20f"
"106.7":
  gloss: "\"Could produce\" asks what any ability would make now, ignoring costs and trying replacements in every order."
  hash: "5772cdddf0"
"106.12":
  gloss: "Tapping for mana means activating a mana ability that has {T} in its cost."
  hash: "574626dad1"
"106.12a":
  gloss: "\"Tapped for mana\" triggers need such an ability to resolve and really make mana."
  hash: "a0c8aedfb3"
"106.12b":
  gloss: "\"Tapped for mana\" replacements change the mana as that ability makes it."
  hash: "824918dcea"
