"702.2b":
  gloss: "Any damage from a deathtouch source destroys a creature."
  hash: "f194a70709"
"702.2c":
  gloss: "With deathtouch, any damage is lethal when assigning combat damage."
  hash: "3660c5fd73"
"702.2f":
  gloss: "A second deathtouch adds nothing."
  hash: "ad8df82580"
"702.3b":
  gloss: "Defenders can't attack."
  hash: "4d3162c512"
"702.4b":
  gloss: "A double striker deals damage in both combat damage steps."
  hash: "b16c50fe61"
"702.4d":
  gloss: "A first striker that gains double strike between the steps deals damage again."
  hash: "4bd9a949fd"
"702.4e":
  gloss: "A second double strike adds nothing."
  hash: "681736ef39"
"702.5a":
  gloss: "Enchant says what an Aura can target and be attached to."
  hash: "bb3e4911ad"
"702.6a":
  gloss: "Equip attaches to your own creature, at sorcery timing."
  hash: "5bd3c796fc"
"702.7b":
  gloss: "First strikers deal their damage in an earlier step than the rest."
  hash: "a09d4bddeb"
"702.7c":
  gloss: "Gaining or losing first strike between the steps doesn't change how often a creature hits."
  hash: "bc25c5fecd"
"702.7d":
  gloss: "A second first strike adds nothing."
  hash: "25866ee1a8"
"702.8a":
  gloss: "Flash gives a card an instant's timing."
  hash: "3abaa1ac54"
"702.9":
  gloss: "Flying: blocked only by creatures with flying or reach."
  hash: "75a4c2fe3b"
"702.9b":
  gloss: "Only flying or reach can block a flyer, which itself can block anything."
  hash: "12856d2710"
"702.10b":
  gloss: "A creature with haste can attack at once."
  hash: "4c08bf9b57"
"702.10c":
  gloss: "A creature with haste can pay {T} and {Q} at once."
  hash: "7e49678d24"
"702.11b":
  gloss: "Opponents can't target a permanent with hexproof."
  hash: "e71426203a"
"702.11c":
  gloss: "Opponents can't target a player with hexproof."
  hash: "34ced67ef1"
"702.11d":
  gloss: "Hexproof from a quality stops only opponents' spells and abilities with that quality from targeting."
  hash: "5bdb9157d2"
"702.12b":
  gloss: "Indestructible permanents survive destruction and lethal damage."
  hash: "f92f113741"
"702.13":
  gloss: "Intimidate: blocked only by artifacts and creatures that share a color."
  hash: "7879eb29f5"
"702.13b":
  gloss: "Intimidate allows only artifact blockers and those that share a color."
  hash: "f79707de30"
"702.14":
  gloss: "Landwalk: unblockable while the defender has that kind of land."
  hash: "cbe4a15426"
"702.14c":
  gloss: "Landwalk stops all blocks if the defender has such a land."
  hash: "61ad0122a4"
"702.14d":
  gloss: "A blocker's landwalk doesn't cancel the attacker's."
  hash: "a868a3c6d2"
"702.15b":
  gloss: "Lifelink gains life as the damage is dealt."
  hash: "6864039378"
"702.15e":
  gloss: "Each lifelink source makes its own life gain event."
  hash: "80ff820670"
"702.15f":
  gloss: "A second lifelink adds nothing."
  hash: "4f16ef981f"
"702.16b":
  gloss: "Protection stops targeting."
  hash: "5488501624"
"702.16c":
  gloss: "Protection keeps Auras of that quality off."
  hash: "67aef376b2"
"702.16d":
  gloss: "Protection keeps Equipment of that quality off."
  hash: "6823e87df2"
"702.16e":
  gloss: "Protection prevents damage."
  hash: "7b316d6567"
"702.16f":
  gloss: "Protection stops blocking."
  hash: "236886dc1c"
"702.16j":
  gloss: "Protection from everything applies to every object."
  hash: "9b56016f1e"
"702.17b":
  gloss: "Reach lets a creature block flyers."
  hash: "e2778a2a22"
"702.18a":
  gloss: "Nobody can target something with shroud."
  hash: "1850492b41"
"702.19a":
  gloss: "Trample matters only for an attacker's combat damage."
  hash: "bee23cd6e4"
"702.19b":
  gloss: "Trample sends on what is left after lethal damage to every blocker."
  hash: "bcf59f6119"
"702.19c":
  gloss: "Trample over planeswalkers lets the excess go past a planeswalker to its controller."
  hash: "217c484ef4"
"702.19d":
  gloss: "A trampler whose blockers are gone assigns everything to what it attacks."
  hash: "e22f3cee51"
"702.19f":
  gloss: "Ordinary trample never carries damage from an attacked planeswalker to its controller."
  hash: "539c0fc1b8"
"702.19g":
  gloss: "A second trample adds nothing."
  hash: "87c35aff71"
"702.20b":
  gloss: "A creature with vigilance attacks without tapping."
  hash: "e5e74b207e"
"702.21a":
  gloss: "Ward counters an opponent's spell or ability that targets it, unless they pay."
  hash: "8cedf1c00f"
"702.22c":
  gloss: "A band is any attackers with banding and at most one without."
  hash: "f4e29bc04b"
"702.22d":
  gloss: "A whole band attacks the same thing."
  hash: "7e110b9fcb"
"702.22h":
  gloss: "Blocking one member of a band blocks them all."
  hash: "81b0b79a5c"
"702.22j":
  gloss: "When a blocker has banding, the defender divides the attacker's damage."
  hash: "3eea1951b0"
"702.22k":
  gloss: "When a blocked attacker has banding, its controller divides the blocker's damage."
  hash: "393fb12161"
"702.24a":
  gloss: "Each upkeep, add an age counter, then pay for all of them or sacrifice it."
  hash: "9db60d0298"
"702.26b":
  gloss: "A phased-out permanent is treated as not existing."
  hash: "860443e605"
"702.26c":
  gloss: "A permanent that phases in exists again."
  hash: "dc79578e07"
"702.26d":
  gloss: "Phasing changes neither zone nor control, and counters and tokens remain."
  hash: "dd7f84ca09"
"702.26g":
  gloss: "What is attached to a permanent phases out and in with it."
  hash: "386806e9ad"
"702.28":
  gloss: "Shadow: blocks, and is blocked by, only other creatures with shadow."
  hash: "4c764cb624"
"702.29a":
  gloss: "Cycling is an activated ability: pay and discard the card to draw one."
  hash: "61c049ddef"
"702.29c":
  gloss: "A card's own cycling trigger fires when it is discarded for its cycling cost."
  hash: "4b86742223"
"702.29d":
  gloss: "A \"cycle or discard\" ability triggers once for a cycled card."
  hash: "cd348900ba"
"702.29e":
  gloss: "Typecycling searches for a card of that type in place of the draw."
  hash: "f21a809574"
"702.29f":
  gloss: "Typecycling counts as cycling for every purpose."
  hash: "0aeb109d94"
"702.31":
  gloss: "Horsemanship: blocked only by creatures with horsemanship."
  hash: "1d6f4bb918"
"702.33a":
  gloss: "Kicker is an optional extra cost, paid while casting."
  hash: "5efea8ada8"
"702.33b":
  gloss: "A kicker written with and/or is two separate kickers."
  hash: "b1fa83ed1b"
"702.33c":
  gloss: "Multikicker is a kicker that can be paid repeatedly."
  hash: "651c3a5d8b"
"702.33d":
  gloss: "A spell is kicked once its controller announces a kicker payment."
  hash: "b9e564e0be"
"702.34a":
  gloss: "Flashback casts a card from the graveyard, then exiles it."
  hash: "8989280523"
"702.35a":
  gloss: "A discarded madness card is exiled, then either cast for its madness cost or put in the graveyard."
  hash: "1d27d9f22f"
"702.35b":
  gloss: "A madness cost is an alternative cost."
  hash: "8f3c3e09be"
"702.36":
  gloss: "Fear: blocked only by artifact and black creatures."
  hash: "140262b32b"
"702.36b":
  gloss: "Fear allows only artifact and black blockers."
  hash: "16f16597a3"
"702.37a":
  gloss: "Morph lets you cast the card face down as a 2/2 for three mana."
  hash: "d0b0efc241"
"702.37b":
  gloss: "Megamorph is morph that adds a +1/+1 counter."
  hash: "a50b3ea9d8"
"702.37e":
  gloss: "Paying the morph cost turns it face up, without the stack."
  hash: "71d633b823"
"702.40a":
  gloss: "Storm copies the spell once for each spell cast earlier in the turn."
  hash: "ea84b87ba1"
"702.43a":
  gloss: "Modular enters with +1/+1 counters, and can pass as many to an artifact creature on dying."
  hash: "c0b724c6f5"
"702.47":
  gloss: "Splice."
  hash: "22580526ca"
"702.47a":
  gloss: "A card in hand can lend its text to a spell, for a cost."
  hash: "c5038bcd07"
"702.48b":
  gloss: "The permanent for an offering is picked while announcing, and sacrificed with the other costs."
  hash: "39a82dd8cc"
"702.49a":
  gloss: "Ninjutsu swaps an unblocked attacker for the card in your hand, tapped and attacking."
  hash: "8ad3d1a0d3"
"702.49c":
  gloss: "A Ninja attacks whatever the returned creature was attacking."
  hash: "b2ea5dae64"
"702.51a":
  gloss: "Convoke taps creatures to pay for a spell."
  hash: "59ef0371d7"
"702.51b":
  gloss: "Convoke is a way to pay the total cost, not a cost of its own."
  hash: "771eda7e57"
"702.61a":
  gloss: "Split second stops spells and all but mana abilities from being used."
  hash: "63393cc209"
"702.61b":
  gloss: "Split second still allows mana abilities, special actions and triggers."
  hash: "a74c76535a"
"702.62a":
  gloss: "Suspend exiles the card with time counters, removes one each upkeep, and offers a free cast after the last."
  hash: "78613f2644"
"702.62b":
  gloss: "A suspended card is one in exile with suspend and a time counter."
  hash: "add50ab84e"
"702.62c":
  gloss: "A card can be suspended only when nothing forbids casting it."
  hash: "c7437d3551"
"702.66a":
  gloss: "Delve exiles cards from your graveyard to pay generic mana."
  hash: "b84d94977b"
"702.66b":
  gloss: "Delve is a way to pay the total cost, not a cost of its own."
  hash: "0c8e3945e9"
"702.73a":
  gloss: "A changeling has every creature type, wherever it is."
  hash: "4fe542bc85"
"702.74a":
  gloss: "Evoke is another price, with a trigger that sacrifices the creature."
  hash: "ce0d04d3b5"
"702.75":
  gloss: "Hideaway."
  hash: "3390e0957d"
"702.79a":
  gloss: "Persist returns a permanent that died without a -1/-1 counter, with one."
  hash: "b59e987774"
"702.80a":
  gloss: "Wither damages creatures with -1/-1 counters."
  hash: "c64ad2e6b5"
"702.81a":
  gloss: "Retrace lets you cast the card from your graveyard if you also discard a land."
  hash: "75e974b9f2"
"702.83a":
  gloss: "Exalted gives a lone attacker +1/+1 for the turn."
  hash: "b5643eb7eb"
"702.83b":
  gloss: "Attacking alone means being the only declared attacker."
  hash: "03ad81181c"
"702.84a":
  gloss: "Unearth returns the card with haste, to be exiled at the end step or when it would leave."
  hash: "0da57c0399"
"702.85a":
  gloss: "Cascade triggers on casting and digs to a cheaper nonland card, which you may cast for free."
  hash: "92f99674dd"
"702.86a":
  gloss: "Annihilator makes the defending player sacrifice permanents when it attacks."
  hash: "07c9e7ad62"
"702.88a":
  gloss: "A rebound spell cast from hand is exiled as it resolves, and may be cast free in your next upkeep."
  hash: "ccd2580e16"
"702.90b":
  gloss: "Infect damages a player with poison counters."
  hash: "c60d04a259"
"702.90c":
  gloss: "Infect damage to a creature becomes -1/-1 counters."
  hash: "9faa68d03a"
"702.92a":
  gloss: "Living weapon makes a Germ and attaches the Equipment to it."
  hash: "0e40859979"
"702.93a":
  gloss: "Undying returns a permanent that died without a +1/+1 counter, with one."
  hash: "7c11aa2bd0"
"702.94a":
  gloss: "A miracle card drawn first in a turn may be revealed, and then cast for its miracle cost."
  hash: "78ff9e1c22"
"702.95":
  gloss: "Soulbond."
  hash: "2aefede348"
"702.95b":
  gloss: "Soulbond pairs two creatures."
  hash: "6c7d8adbb5"
"702.95c":
  gloss: "Both must still be your creatures for a pairing to happen."
  hash: "ab67032ebd"
"702.95e":
  gloss: "When a pair comes apart."
  hash: "505e1d2a91"
"702.96b":
  gloss: "An overloaded spell has no targets, and can affect what it couldn't target."
  hash: "1026c1abb9"
"702.98":
  gloss: "Unleash trades blocking for a +1/+1 counter."
  hash: "a8ffc6cae4"
"702.98a":
  gloss: "Unleash offers a counter on entering, and forbids blocking with one."
  hash: "6d5cd6bede"
"702.100a":
  gloss: "Evolve gives a counter when a creature of yours enters with more power or toughness."
  hash: "e76b5fd46b"
"702.101a":
  gloss: "Extort offers one payment for each spell, to drain each opponent for 1."
  hash: "2fa907416a"
"702.102":
  gloss: "Fuse."
  hash: "8d2f975039"
"702.102d":
  gloss: "A fused spell does its left half, then its right."
  hash: "27bc421837"
"702.103a":
  gloss: "Bestow lets a card be cast as an Aura, for its bestow cost."
  hash: "7ba0115e15"
"702.103e":
  gloss: "A bestowed Aura whose target is gone resolves as a creature."
  hash: "5a67aac49a"
"702.103f":
  gloss: "A bestowed Aura that comes off becomes a creature."
  hash: "b494d7c3e9"
"702.104a":
  gloss: "Tribute lets a chosen opponent give the entering creature extra +1/+1 counters."
  hash: "386bfc723d"
"702.108a":
  gloss: "Prowess gives +1/+1 for the turn for each noncreature spell you cast."
  hash: "e47549b7c0"
"702.108b":
  gloss: "Each instance of prowess triggers."
  hash: "b9aebc096f"
"702.109a":
  gloss: "Dash is an alternative cost that gives haste and returns the creature to hand at the end step."
  hash: "568c58a494"
"702.111":
  gloss: "Menace: blocked only by two or more creatures."
  hash: "ec6cf5ad71"
"702.111b":
  gloss: "Menace needs at least two blockers."
  hash: "e30ddbd240"
"702.111c":
  gloss: "A second menace adds nothing."
  hash: "53f92d2f56"
"702.112a":
  gloss: "Renown gives counters once, for combat damage to a player."
  hash: "e58d43a9ce"
"702.114a":
  gloss: "A card with devoid is colorless in every zone."
  hash: "acf1d1d951"
"702.116a":
  gloss: "Myriad makes attacking copies for the opponents that it isn't attacking."
  hash: "6702fb4a9e"
"702.118":
  gloss: "Skulk: not blocked by creatures with greater power."
  hash: "a1406b3cba"
"702.119":
  gloss: "Emerge."
  hash: "be3d9c6e60"
"702.119c":
  gloss: "What a spell emerges from is chosen early and sacrificed with its costs."
  hash: "3aa8ac6898"
"702.122a":
  gloss: "Crew taps creatures with enough total power to animate a Vehicle."
  hash: "c137722e20"
"702.123a":
  gloss: "Fabricate is a trigger that gives counters or else Servos."
  hash: "fea62ee52e"
"702.124a":
  gloss: "Partner abilities let a deck have two commanders."
  hash: "5be41410f8"
"702.124b":
  gloss: "Both commanders count toward the 100 cards, and start in the command zone."
  hash: "821b521fea"
"702.124c":
  gloss: "Two commanders' color identities are combined."
  hash: "49dbaf759e"
"702.124d":
  gloss: "Two commanders are counted separately for the tax and for commander damage."
  hash: "4f7c3e8edb"
"702.124e":
  gloss: "With two commanders, \"your commander\" means either, and you choose which one is acted on."
  hash: "1862714718"
"702.124f":
  gloss: "Different kinds of partner can't be mixed."
  hash: "6cb719a23d"
"702.124h":
  gloss: "Two cards that each have partner can be commanders together."
  hash: "3a9e019500"
"702.124k":
  gloss: "A commander that chooses a Background can pair with one."
  hash: "3da57a5999"
"702.126a":
  gloss: "Improvise taps artifacts to pay generic mana."
  hash: "801e04b814"
"702.127a":
  gloss: "An aftermath half is cast only from a graveyard, and is exiled afterwards."
  hash: "3294393267"
"702.131a":
  gloss: "A spell with ascend checks for ten permanents as it resolves."
  hash: "12dbaaa532"
"702.131b":
  gloss: "A permanent with ascend gives the city's blessing as soon as you have ten permanents."
  hash: "7a0634b780"
"702.132a":
  gloss: "Assist lets one other player pay generic mana for the spell."
  hash: "79a48b8425"
"702.134a":
  gloss: "Mentor puts a counter on a smaller attacker that it targets."
  hash: "a95cca1216"
"702.138a":
  gloss: "Escape lets you cast the card from your graveyard for its escape cost."
  hash: "e338f6971a"
"702.138b":
  gloss: "Only something cast with escape has escaped."
  hash: "a6f0368ff1"
"702.139a":
  gloss: "A companion waits outside the game if your deck qualifies, and {3} brings it to your hand."
  hash: "e5b9bfd6b1"
"702.139b":
  gloss: "A starting deck leaves out the sideboard but includes the commander."
  hash: "7321633bea"
"702.139c":
  gloss: "A companion that has been brought in stays in the game."
  hash: "64f45f4e46"
"702.140":
  gloss: "Mutate."
  hash: "fa6ddadb53"
"702.140a":
  gloss: "For its mutate cost, a creature spell targets a non-Human that has the same owner."
  hash: "7715ce25d8"
"702.140b":
  gloss: "A mutating spell that has lost its target enters as a normal creature."
  hash: "6dca1f8d77"
"702.140c":
  gloss: "A mutating spell merges over or under its target instead of entering."
  hash: "3ff82d4666"
"702.140e":
  gloss: "A mutated permanent is its top card, with the abilities of all its cards."
  hash: "5ced8f15ba"
"702.140f":
  gloss: "What applied to the mutating spell applies to the merged permanent."
  hash: "ae59ad329f"
"702.141":
  gloss: "Encore."
  hash: "3812004b1a"
"702.143a":
  gloss: "In your turn you may pay two to exile a foretell card, and cast it on a later turn for its foretell cost."
  hash: "cc10b7b82f"
"702.143f":
  gloss: "Face-down foretold cards are shown when their owner leaves or the game ends."
  hash: "b134eca5c0"
"702.145b":
  gloss: "A daybound permanent shows its back at night, and can't be transformed any other way."
  hash: "61ad18d485"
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
"702.147a":
  gloss: "Decayed forbids blocking, and has the creature sacrificed after it attacks."
  hash: "65ff7d9790"
"702.149a":
  gloss: "Training gives a counter for attacking beside a more powerful creature."
  hash: "5ba5a6db00"
"702.150a":
  gloss: "A compleated planeswalker starts with two less loyalty for each Phyrexian symbol paid with life."
  hash: "acdde2a3f2"
"702.151a":
  gloss: "Reconfigure attaches an Equipment creature, or unattaches it, with a sorcery's timing."
  hash: "406e08457c"
"702.152a":
  gloss: "Blitz is an alternative cost that gives haste, a card on death, and a sacrifice at the end step."
  hash: "0c2db8d2c3"
"702.154":
  gloss: "Enlist."
  hash: "54e3cf83ea"
"702.155":
  gloss: "Read ahead."
  hash: "e4dfa2f0b4"
"702.155a":
  gloss: "On its first turn such a Saga triggers only the chapter it is at."
  hash: "7234e9748b"
"702.155b":
  gloss: "A Saga with read ahead starts at a chosen chapter."
  hash: "12cb98de18"
"702.156a":
  gloss: "Ravenous gives X +1/+1 counters on entering, and a card if X is at least 5."
  hash: "d253adbef7"
"702.164b":
  gloss: "A creature's toxic numbers are added together."
  hash: "dc8ed21c9e"
"702.164c":
  gloss: "Toxic adds poison counters to combat damage dealt to a player."
  hash: "56453c3f0e"
"702.165a":
  gloss: "Backup gives counters, and lends its other abilities to a different creature."
  hash: "497d43201e"
"702.165d":
  gloss: "What backup lends is fixed as it goes on the stack."
  hash: "a8d36f87a6"
"702.166a":
  gloss: "Bargain is an optional extra cost: one artifact, enchantment or token."
  hash: "6ecc573ab3"
"702.168a":
  gloss: "Disguise casts the card face down for three, as a 2/2 with ward."
  hash: "e37be8b7a7"
"702.168d":
  gloss: "With priority, you may pay a disguise cost to turn the permanent up, without the stack."
  hash: "81c3048e9e"
"702.170a":
  gloss: "At sorcery speed, you may pay a plot cost to exile the card from your hand."
  hash: "845ba0afc1"
"702.170d":
  gloss: "A plotted card can be cast for free on a later turn, at sorcery speed."
  hash: "d4923d9b04"
"702.171a":
  gloss: "Saddle taps other creatures with enough total power, at sorcery timing."
  hash: "bc91ae0eef"
"702.171b":
  gloss: "Saddled is a marker that lasts the turn and isn't copied."
  hash: "23cbcf451b"
"702.172a":
  gloss: "A spree spell takes one or more modes, each with an extra cost."
  hash: "bd59e9ac43"
"702.175a":
  gloss: "Paying an offspring cost gives a 1/1 token copy of the permanent when it enters."
  hash: "8f45c372d7"
"702.177a":
  gloss: "An exhaust ability can be activated only once."
  hash: "c19ad6b2d7"
"702.178b":
  gloss: "A max speed ability works in the zones where the granted ability does."
  hash: "de9363a5c1"
"702.179a":
  gloss: "Start your engines! gives speed 1 to a player who has none."
  hash: "94951ebc16"
"702.179d":
  gloss: "Speed rises once on each of your turns when an opponent loses life, up to 4."
  hash: "a2fb784036"
"702.179e":
  gloss: "Max speed is a speed of 4."
  hash: "7794c93241"
"702.179f":
  gloss: "No speed counts as 0."
  hash: "0a48c59792"
"702.180":
  gloss: "Harmonize."
  hash: "5d815169fc"
"702.180b":
  gloss: "The creature for harmonize is chosen early and tapped with the costs."
  hash: "4ebb9a539f"
"702.190":
  gloss: "Sneak."
  hash: "3764538110"
"702.190b":
  gloss: "A sneaked permanent enters tapped, attacking what the returned creature was."
  hash: "77d21c6c4f"
"702.193a":
  gloss: "A power-up costs less on the turn its permanent entered."
  hash: "8bbd64e38b"
"702.194a":
  gloss: "Teamwork lets you tap creatures with enough total power as an extra cost of the spell."
  hash: "274534b067"
"702.195":
  gloss: "Storied."
  hash: "468959922f"
"702.195a":
  gloss: "Three artifacts, Sagas or legends give an enduring story."
  hash: "b7adb78069"
