"701.3a":
  gloss: "To attach is to move an Aura or Equipment onto something."
  hash: "56cc3b9c02"
"701.3b":
  gloss: "An attachment that can't legally go there stays put."
  hash: "dea3dfd414"
"701.3d":
  gloss: "To unattach is to leave it on the battlefield attached to nothing."
  hash: "6953895fce"
"701.5a":
  gloss: "Casting puts a card on the stack and pays for it."
  hash: "7144e30e6d"
"701.6a":
  gloss: "A countered spell or ability leaves the stack without resolving."
  hash: "ef59b67fd6"
"701.6b":
  gloss: "Nothing that was paid for a countered spell or ability comes back."
  hash: "8f81b837cd"
"701.7a":
  gloss: "Creating a token puts it onto the battlefield."
  hash: "88f33e0c37"
"701.8a":
  gloss: "To destroy is to put a permanent into its owner's graveyard."
  hash: "161e1b7258"
"701.8b":
  gloss: "Only \"destroy\", lethal damage and deathtouch destroy a permanent."
  hash: "66e4f7cb89"
"701.9a":
  gloss: "To discard is to put a card from hand into the graveyard."
  hash: "5813370fe1"
"701.9b":
  gloss: "The discarding player picks the card, unless the effect says otherwise."
  hash: "4419c0686f"
"701.12a":
  gloss: "An exchange happens whole or not at all."
  hash: "7a5cf0d021"
"701.12b":
  gloss: "Exchanging control does nothing if one player has both."
  hash: "db4e520631"
"701.13a":
  gloss: "To exile is to move to the exile zone."
  hash: "00995dbea2"
"701.14a":
  gloss: "Fighting creatures each deal their power to the other."
  hash: "d4b58af7dd"
"701.14b":
  gloss: "If either fighter is missing, neither deals damage."
  hash: "82dba98b70"
"701.14d":
  gloss: "Damage from a fight is noncombat damage."
  hash: "a74d271027"
"701.15":
  gloss: "Goad makes a creature attack, and someone else if it can."
  hash: "e188b5188b"
"701.15b":
  gloss: "A goaded creature must attack, and someone other than the goader if it can."
  hash: "1cec2d71ba"
"701.15c":
  gloss: "Each player who goads a creature adds requirements."
  hash: "39471f2625"
"701.16":
  gloss: "To investigate is to create a Clue."
  hash: "e264109347"
"701.16a":
  gloss: "To investigate is to make a Clue token."
  hash: "0f3e243302"
"701.17a":
  gloss: "To mill is to put cards from the top of a library into the graveyard."
  hash: "30f2978f15"
"701.17b":
  gloss: "Told to mill more than the library holds, you mill what there is."
  hash: "d1835a2e54"
"701.18b":
  gloss: "Playing a card is playing it as a land or casting it."
  hash: "fdf9a4a854"
"701.19a":
  gloss: "Regeneration replaces the next destruction this turn by tapping, healing and leaving combat."
  hash: "0e5a003a7e"
"701.19c":
  gloss: "\"Can't be regenerated\" makes a regeneration shield do nothing."
  hash: "b96b0ee820"
"701.20a":
  gloss: "To reveal is to show a card to everyone."
  hash: "64627568eb"
"701.21a":
  gloss: "To sacrifice is to put your own permanent into the graveyard; it isn't destruction."
  hash: "d95f57cb83"
"701.22":
  gloss: "Scry sorts top cards between the top and the bottom."
  hash: "5756243f42"
"701.22a":
  gloss: "Scry: sort the top cards between the top and the bottom of the library."
  hash: "910f6c87ae"
"701.23a":
  gloss: "To search is to look through a zone for a card that fits."
  hash: "17af69208c"
"701.23b":
  gloss: "A search for a stated quality needn't find."
  hash: "86f4c0e6e7"
"701.23d":
  gloss: "A search for just a number of cards must find them if it can."
  hash: "f001d2eb1a"
"701.23e":
  gloss: "What you search for is revealed only if the effect says so."
  hash: "69895e7a3a"
"701.23f":
  gloss: "When a search is narrowed to part of a zone, the rest of the searching effect still applies."
  hash: "a708a110d6"
"701.24a":
  gloss: "To shuffle is to randomize the order."
  hash: "eae7bb1e3e"
"701.24b":
  gloss: "Cards that a search will place are left out of its shuffle."
  hash: "5b87ae903e"
"701.25":
  gloss: "Surveil sorts top cards between the top and the graveyard."
  hash: "d2227ab388"
"701.25a":
  gloss: "Surveil: sort the top cards between the library and the graveyard."
  hash: "f8e5bf57ca"
"701.26a":
  gloss: "Only an untapped permanent can be tapped."
  hash: "486308b0ac"
"701.26b":
  gloss: "Only a tapped permanent can be untapped."
  hash: "41038f41e2"
"701.27a":
  gloss: "To transform is to turn a double-faced permanent over."
  hash: "0576cb7531"
"701.27d":
  gloss: "Only something double-faced can transform."
  hash: "21df442715"
"701.27e":
  gloss: "A permanent doesn't transform into an instant or sorcery face."
  hash: "274be08e5f"
"701.27g":
  gloss: "A permanent's own ability won't transform it a second time."
  hash: "255ae85f04"
"701.27h":
  gloss: "A transformed permanent is a double-faced one with its back face up, but never a melded or merged one."
  hash: "4ff138fddf"
"701.30":
  gloss: "A clash compares the top cards of libraries."
  hash: "11ce6c777c"
"701.30a":
  gloss: "A clashing player reveals their top card and may put it on the bottom."
  hash: "98a0e37efd"
"701.30b":
  gloss: "You pick the opponent whom you clash with."
  hash: "0ae89b6520"
"701.30d":
  gloss: "The single highest mana value wins a clash."
  hash: "ca3f457de2"
"701.34":
  gloss: "Proliferate adds to counters that are already there."
  hash: "4b4e9ce787"
"701.34a":
  gloss: "Each permanent or player picked gets one more of every kind of counter it has."
  hash: "ab5dbe9d83"
"701.34b":
  gloss: "Proliferating gives a Two-Headed Giant team at most one poison counter."
  hash: "27708c0718"
"701.35":
  gloss: "A detained permanent can't attack, block or activate until your next turn."
  hash: "16de3a65e3"
"701.36":
  gloss: "Populate copies one of your creature tokens."
  hash: "cff31fb671"
"701.36a":
  gloss: "To populate is to copy one of your creature tokens."
  hash: "7f4c3d1a8d"
"701.37":
  gloss: "Monstrosity adds counters once, and makes it monstrous."
  hash: "3b9da656ae"
"701.37a":
  gloss: "Monstrosity adds counters only to a permanent that isn't yet monstrous."
  hash: "b28fd288b1"
"701.37b":
  gloss: "Monstrous is a marker that lasts until the permanent leaves."
  hash: "b6a797f7f4"
"701.38a":
  gloss: "Players vote one after another in turn order, each for one of the options."
  hash: "50f4a0a6fc"
"701.38d":
  gloss: "A player with several votes casts them all at their place in the order."
  hash: "19093fc14e"
"701.39":
  gloss: "Bolster puts counters on your creature with the least toughness."
  hash: "d39ab71764"
"701.39a":
  gloss: "Bolster puts counters on your creature with the least toughness."
  hash: "ad537dbab1"
"701.40":
  gloss: "A manifested card enters face down as a 2/2."
  hash: "3c99f1f336"
"701.40b":
  gloss: "A manifested creature card turns face up for its mana cost."
  hash: "9cd89f5c8d"
"701.40c":
  gloss: "A manifested card with morph can be turned up for either cost."
  hash: "378e629ffe"
"701.40f":
  gloss: "A card that can't enter face down stays where it is."
  hash: "f4545a1b47"
"701.40g":
  gloss: "A manifested instant or sorcery that would turn face up is only revealed."
  hash: "bb9a2b0efb"
"701.41a":
  gloss: "Support puts one counter on each of several targets."
  hash: "3790867f8e"
"701.42":
  gloss: "Melding two cards."
  hash: "029d7af17c"
"701.42a":
  gloss: "Melded cards enter together as one permanent, back faces up."
  hash: "8133fde3e4"
"701.42b":
  gloss: "Only the two real cards of a pair can meld."
  hash: "f4d2c131c4"
"701.42c":
  gloss: "What can't be melded stays where it is."
  hash: "5620fa09da"
"701.43":
  gloss: "An exerted permanent misses your next untap step."
  hash: "a48e96255d"
"701.44":
  gloss: "Exploring finds a land, or else gives a +1/+1 counter."
  hash: "3b73900b8d"
"701.44a":
  gloss: "Explore: a revealed land goes to hand, and anything else gives a counter."
  hash: "32f849651e"
"701.44b":
  gloss: "A permanent has explored even if some steps were impossible."
  hash: "6e389d9ac8"
"701.44c":
  gloss: "A permanent that has left still explores, by last known information."
  hash: "c3dd53b832"
"701.44d":
  gloss: "Permanents that explore together do so one at a time, in their controllers' order."
  hash: "6d9b7999eb"
"701.46":
  gloss: "Adapt adds +1/+1 counters only if it has none."
  hash: "0c01219fa8"
"701.46a":
  gloss: "Adapt adds counters only to a permanent with no +1/+1 counters."
  hash: "6acaf9c939"
"701.47":
  gloss: "Amass grows an Army, creating one if needed."
  hash: "5c43e24583"
"701.47a":
  gloss: "Amass grows one of your Armies, making one first if you have none."
  hash: "8de73ee5d6"
"701.47c":
  gloss: "The amassed Army is the chosen one, with or without new counters."
  hash: "70e40f4a9e"
"701.47d":
  gloss: "Old cards with plain amass now amass Zombies."
  hash: "8da93fafec"
"701.48":
  gloss: "Learning lets a player swap a card from hand for a new one, or fetch a Lesson from outside the game."
  hash: "ce78afd0e6"
"701.49":
  gloss: "Venturing starts a dungeon, or moves on to its next room."
  hash: "57cbd3777e"
"701.49a":
  gloss: "A player in no dungeon picks one and enters its first room."
  hash: "213ce54d0d"
"701.49b":
  gloss: "A player in a dungeon follows an arrow to a next room."
  hash: "8b52569416"
"701.49d":
  gloss: "Venturing into a named dungeon starts that one, unless the player is already in another."
  hash: "f70467b3f8"
"701.50":
  gloss: "Connive draws and discards, with a counter for a nonland discard."
  hash: "b02e709bcd"
"701.50a":
  gloss: "Connive: draw, discard, and get a counter for a nonland discard."
  hash: "cd192c69f2"
"701.50b":
  gloss: "A permanent that has left still connives, by last known information."
  hash: "4eb8b41d9e"
"701.50c":
  gloss: "Permanents that connive together do so one at a time, in their controllers' order."
  hash: "1c50f3b58a"
"701.51a":
  gloss: "Only a player with an Attraction deck can open an Attraction."
  hash: "22a6ab6f70"
"701.51b":
  gloss: "Opening an Attraction puts the top card of that deck onto the battlefield."
  hash: "bcd069635d"
"701.53":
  gloss: "Incubate creates an Incubator with counters."
  hash: "d7f1f7f929"
"701.54":
  gloss: "The Ring tempts you."
  hash: "2d252aae89"
"701.54a":
  gloss: "A tempted player picks a Ring-bearer."
  hash: "11ac3dc03f"
"701.54c":
  gloss: "The Ring emblem gains an ability with each temptation, up to four."
  hash: "e7d562e732"
"701.56a":
  gloss: "Time travel adds or removes time counters on your permanents and suspended cards."
  hash: "1877fdc244"
"701.57":
  gloss: "Discover digs to a cheap nonland card, to cast free or keep."
  hash: "d4a33d5b78"
"701.57a":
  gloss: "Discover digs to a cheap enough nonland card, which you cast for free or put in your hand."
  hash: "64306d5430"
"701.58":
  gloss: "A cloaked card enters face down as a 2/2 with ward {2}."
  hash: "8d77768365"
"701.59a":
  gloss: "Collecting evidence exiles graveyard cards with enough total mana value."
  hash: "41e0a1c78b"
"701.60":
  gloss: "A suspected creature has menace and can't block."
  hash: "f5ebb28614"
"701.60a":
  gloss: "A creature stays suspected until it leaves or an effect ends that"
  hash: "4fd5997f28"
"701.60b":
  gloss: "Suspected is a marker, not an ability, and isn't copied."
  hash: "2d320bc13c"
"701.60c":
  gloss: "Being suspected gives menace and forbids blocking."
  hash: "1721bc2bbf"
"701.62":
  gloss: "Manifest dread manifests one of the top two cards and buries the other."
  hash: "9864f6192a"
"701.62a":
  gloss: "Manifest dread manifests one of your top two cards and bins the other."
  hash: "09bf33e0ad"
"701.63":
  gloss: "Endure gives counters or a Spirit of that size."
  hash: "9ae9cca075"
"701.67a":
  gloss: "Waterbending lets artifacts and creatures be tapped for generic mana."
  hash: "bb029ff2f8"
