"702.3b":
  gloss: "Defenders can't attack."
  hash: "4d3162c512"
"702.6a":
  gloss: "Equip attaches to your own creature, at sorcery timing."
  hash: "5bd3c796fc"
"702.9":
  gloss: "Flying: blocked only by creatures with flying or reach."
  hash: "75a4c2fe3b"
"702.11b":
  gloss: "Opponents can't target a permanent with hexproof."
  hash: "e71426203a"
"702.11c":
  gloss: "Opponents can't target a player with hexproof."
  hash: "34ced67ef1"
"702.12b":
  gloss: "Indestructible permanents survive destruction and lethal damage."
  hash: "f92f113741"
"702.13":
  gloss: "Intimidate: blocked only by artifacts and creatures that share a color."
  hash: "7879eb29f5"
"702.14":
  gloss: "Landwalk: unblockable while the defender has that kind of land."
  hash: "cbe4a15426"
"702.15b":
  gloss: "Lifelink gains life as the damage is dealt."
  hash: "6864039378"
"702.16b":
  gloss: "Protection stops targeting."
  hash: "5488501624"
"702.16e":
  gloss: "Protection prevents damage."
  hash: "7b316d6567"
"702.16f":
  gloss: "Protection stops blocking."
  hash: "236886dc1c"
"702.18a":
  gloss: "Nobody can target something with shroud."
  hash: "1850492b41"
"702.19b":
  gloss: "Trample sends on what is left after lethal damage to every blocker."
  hash: "bcf59f6119"
"702.26b":
  gloss: "A phased-out permanent is treated as not existing."
  hash: "860443e605"
"702.26c":
  gloss: "A permanent that phases in exists again."
  hash: "dc79578e07"
"702.28":
  gloss: "Shadow: blocks, and is blocked by, only other creatures with shadow."
  hash: "4c764cb624"
"702.31":
  gloss: "Horsemanship: blocked only by creatures with horsemanship."
  hash: "1d6f4bb918"
"702.34a":
  gloss: "Flashback casts a card from the graveyard, then exiles it."
  hash: "8989280523"
"702.36":
  gloss: "Fear: blocked only by artifact and black creatures."
  hash: "140262b32b"
"702.37b":
  gloss: "Megamorph is morph that adds a +1/+1 counter."
  hash: "a50b3ea9d8"
"702.37e":
  gloss: "Paying the morph cost turns it face up, without the stack."
  hash: "71d633b823"
"702.51a":
  gloss: "Convoke taps creatures to pay for a spell."
  hash: "59ef0371d7"
"702.61a":
  gloss: "Split second stops spells and all but mana abilities from being used."
  hash: "63393cc209"
"702.66a":
  gloss: "Delve exiles cards from your graveyard to pay generic mana."
  hash: "b84d94977b"
"702.90b":
  gloss: "Infect damages a player with poison counters."
  hash: "c60d04a259"
"702.98":
  gloss: "Unleash trades blocking for a +1/+1 counter."
  hash: "a8ffc6cae4"
"702.103e":
  gloss: "A bestowed Aura whose target is gone resolves as a creature."
  hash: "5a67aac49a"
"702.103f":
  gloss: "A bestowed Aura that comes off becomes a creature."
  hash: "b494d7c3e9"
"702.111":
  gloss: "Menace: blocked only by two or more creatures."
  hash: "ec6cf5ad71"
"702.118":
  gloss: "Skulk: not blocked by creatures with greater power."
  hash: "a1406b3cba"
"702.122a":
  gloss: "Crew taps creatures with enough total power to animate a Vehicle."
  hash: "c137722e20"
"702.126a":
  gloss: "Improvise taps artifacts to pay generic mana."
  hash: "801e04b814"
"702.131b":
  gloss: "A permanent with ascend gives the city's blessing as soon as you have ten permanents."
  hash: "7a0634b780"
"702.145c":
  gloss: "At night a daybound permanent transforms at once."
  hash: "2c5f4faf5d"
"702.145d":
  gloss: "A daybound permanent makes it day, if it was neither."
  hash: "e92d288e9b"
"702.145f":
  gloss: "By day a nightbound permanent transforms at once."
  hash: "65e2292dea"
"702.147":
  gloss: "Decayed: can't block, and is sacrificed after attacking."
  hash: "8effbfa085"
"702.164c":
  gloss: "Toxic adds poison counters to combat damage dealt to a player."
  hash: "56453c3f0e"
"702.179d":
  gloss: "Speed rises once on each of your turns when an opponent loses life, up to 4."
  hash: "a2fb784036"
