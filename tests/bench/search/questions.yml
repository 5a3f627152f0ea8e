# Model-labelled questions. A result answers one if it is a rule listed under `rules` (or a subrule of one), a page
# that lists such a rule in its frontmatter, or a ruling, rule or glossary entry that matches every pattern in `says`.
# Ranking is tuned on the first list only.
tuning:
  - { ask: "does deathtouch work with trample?", rules: [702.2c, 702.19b], says: [deathtouch, trample, lethal] }
  - { ask: "can a creature with summoning sickness block?", rules: ["302.6"] }
  - {
      ask: "what happens when my spell fizzles",
      rules: [608.2b],
      says: ["target", "illegal", "(won't|doesn't) resolve"],
    }
  - { ask: "does hexproof stop a board wipe?", rules: [702.11b, 115.10a], says: [hexproof, "(doesn't|don't) target"] }
  - { ask: "do tokens go to the graveyard when they die?", rules: ["111.7", 704.5d], says: [token, graveyard, "cease"] }
  - { ask: "what is the CMC of a token", rules: [202.3a, "202.1b"], says: [token, "mana value (of|is) 0"] }
  - { ask: "mana value of X spell on the stack", rules: [202.3e], says: ["mana value", "\\bX\\b", stack] }
  - {
      ask: "can I respond to someone playing a land?",
      rules: ["305.1", 116.2a],
      says: ["play(ing)? a land", "respond"],
    }
  - { ask: "how much is commander tax", rules: ["903.8"], says: [commander, "\\{2\\}", "command zone"] }
  - { ask: "how much commander damage to lose the game?", rules: [903.10a, 704.6c, 104.3j] }
  - {
      ask: "does indestructible save a creature with 0 toughness?",
      rules: [704.5f],
      says: [indestructible, "toughness", "\\b0\\b"],
    }
  - { ask: "can I sacrifice an indestructible creature?", rules: [701.21a], says: [indestructible, sacrific] }
  - { ask: "do +1/+1 and -1/-1 counters cancel out?", rules: [704.5q, "122.3"], says: ["\\+1/\\+1", "-1/-1", "remove"] }
  - {
      ask: "what happens if I control two legendary creatures with the same name?",
      rules: [704.5j],
      says: [legendary, "same name", graveyard],
    }
  - { ask: "does lifelink use the stack?", rules: [702.15b, 120.3f] }
  - { ask: "does double lifelink stack", rules: [702.15f], says: ["instances of lifelink"] }
  - {
      ask: "what happens to an aura when the creature dies?",
      rules: [704.5m, 303.4c],
      says: [aura, "owner's graveyard", "attached"],
    }
  - {
      ask: "does equipment stay on the battlefield when the creature dies",
      rules: [704.5n, 301.5c],
      says: [equipment, unattached, "remains? on the battlefield"],
    }
  - {
      ask: "does a blinked creature keep its counters?",
      rules: ["400.7", "122.2"],
      says: [exile, counters, "cease to exist|new object"],
    }
  - { ask: "do copies of spells count as being cast?", rules: ["707.10"], says: ["cop(y|ies)", "(not|n't) .?cast"] }
  - { ask: "does a clone copy counters?", rules: ["707.2"], says: ["cop(y|ies)", counters, "(doesn't|don't|not) cop"] }
  - {
      ask: "when does mana empty from my mana pool?",
      rules: ["106.4", "500.5", 703.4q],
      says: ["mana", "empt", "step"],
    }
  - {
      ask: "how many cards can I keep in hand at end of turn",
      rules: ["402.2", "514.1"],
      says: ["maximum hand size", seven],
    }
  - { ask: "does the player who goes first draw a card?", rules: [103.8a, 103.8c] }
  - { ask: "how do mulligans work", rules: ["103.5"], says: [mulligan, "hand"] }
  - {
      ask: "what happens if I have to draw from an empty library?",
      rules: [704.5b, "121.4", 104.3c],
      says: [draw, library, "lose"],
    }
  - {
      ask: "how many poison counters do I need to lose?",
      rules: [704.5c, 104.3d, 122.1f],
      says: ["(ten|10) or more poison"],
    }
  - { ask: "does a tapped blocker deal damage?", rules: [506.4b], says: ["tapp", "block", "combat damage"] }
  - {
      ask: "is my attacker still blocked if the blocker is removed?",
      rules: [509.1h],
      says: ["(remains?|still) blocked"],
    }
  - {
      ask: "can mana abilities be countered?",
      rules: [605.3b],
      says: ["mana abilit", "(can't be|doesn't use|don't use).*(countered|stack)"],
    }
  - { ask: "does killing the source stop its ability on the stack?", rules: [113.7a] }
  - {
      ask: "who chooses the order of replacement effects?",
      rules: ["616.1"],
      says: ["effects", "order", "(affected|being dealt)"],
    }
  - {
      ask: "what order do triggers go on the stack in multiplayer",
      rules: [603.3b, "405.3"],
      says: ["stack", "turn order", "abilit"],
    }
  - {
      ask: "can I use a planeswalker ability the turn it comes into play?",
      rules: ["606.3", 306.5d],
      says: ["loyalty abilit", "turn"],
    }
  - {
      ask: "what does protection from a color prevent?",
      rules: ["702.16"],
      says: ["protection from", "damage", "target"],
    }
  - {
      ask: "can I counter a spell with split second?",
      rules: [702.61a, 702.61b],
      says: ["split second", "(can't|may not) cast|countered|triggered"],
    }
  - { ask: "does phasing trigger ETB?", rules: [702.26d], says: ["phas", "enter", "trigger"] }
  - { ask: "does Blood Moon affect Urborg?", rules: ["613.8", "305.7"], says: ["nonbasic lands", "lose"] }
  - { ask: "can a vehicle attack the turn it enters?", rules: ["302.6"], says: [vehicle, "summoning sickness"] }
  - { ask: "does convoke work with summoning sick creatures", rules: [], says: [convoke, "continuously|summoning"] }
  - { ask: "can I cast a sorcery with flashback at instant speed?", rules: [], says: [flashback, "timing"] }
  - { ask: "is paying life the same as losing life?", rules: ["119.4", 118.3b], says: ["pay", "life", "los(es|s|ing)"] }
  - {
      ask: "what happens to my stuff when I leave a multiplayer game",
      rules: [800.4a],
      says: ["leaves? the game", "own"],
    }
  - { ask: "when does a saga get sacrificed?", rules: ["715.4", 704.5s], says: [saga, sacrifice, "lore counters"] }
  - { ask: "does storm count countered spells?", rules: [], says: [storm, countered] }
  - { ask: "can ward be paid more than once", rules: ["702.21"], says: [ward, "pay"] }
  - { ask: "does regenerate tap the creature", rules: [701.19a, "614.8"], says: [regenerat, "tap"] }
  - { ask: "what color is a card with hybrid mana", rules: [202.2d, 107.4e], says: [hybrid, "colors"] }
heldOut:
  - {
      ask: "does first strike kill a deathtouch creature before it deals damage?",
      rules: [702.7b, "510.4"],
      says: ["first strike", "combat damage step"],
    }
  - { ask: "can a creature with reach block a flyer?", rules: [702.17b, 702.9b], says: [reach, flying, block] }
  - { ask: "how many blockers do I need for menace?", rules: [702.111b], says: [menace, "two or more"] }
  - { ask: "does vigilance mean I don't tap to attack?", rules: [702.20b], says: [vigilance, "tap"] }
  - { ask: "can I target my own creature with shroud?", rules: [702.18a], says: [shroud, "target"] }
  - {
      ask: "when does damage wear off creatures?",
      rules: ["514.2", "120.6"],
      says: [damage, "cleanup|turn ends", "remove|marked"],
    }
  - {
      ask: "can I cast spells during the untap step?",
      rules: ["502.4", "500.3", 117.3a],
      says: ["untap step", "priority"],
    }
  - { ask: "who gets priority after a spell resolves?", rules: [117.3b] }
  - { ask: "can I play two lands in one turn?", rules: ["305.2", 505.6b], says: ["additional land"] }
  - { ask: "what is X when I cast a spell for free?", rules: [107.3b], says: ["\\bX\\b", "without paying", "\\b0\\b"] }
  - {
      ask: "can I pay kicker if I cast it without paying its mana cost?",
      rules: [118.9d],
      says: [kicker, "without paying"],
    }
  - {
      ask: "does a stolen creature have summoning sickness?",
      rules: ["302.6"],
      says: ["summoning sickness", "control"],
    }
  - {
      ask: "what is the mana value of a split card",
      rules: [202.3d, "709.4"],
      says: ["split card", "mana value|converted mana cost"],
    }
  - {
      ask: "CMC of the back face of a transformed card",
      rules: [202.3b, 712.6d],
      says: ["back face", "mana value|converted mana cost"],
    }
  - {
      ask: "can my commander go back to the command zone from exile?",
      rules: [903.9a, 704.6d],
      says: [commander, "command zone", exile],
    }
  - { ask: "does reminder text count for color identity?", rules: [903.4c], says: ["reminder text", "color identity"] }
  - {
      ask: "does turning a morph face up use the stack?",
      rules: [702.37e, 116.2b],
      says: ["face up", "stack|special action"],
    }
  - { ask: "does cycling count as casting a spell?", rules: [702.29a], says: [cycling, "activated ability"] }
  - { ask: "does prowess trigger if the spell is countered?", rules: [], says: [prowess, countered] }
  - { ask: "can proliferate add loyalty counters?", rules: [701.34a], says: [proliferat, "counter", "kind|loyalty"] }
  - {
      ask: "does infect damage to a player cause life loss?",
      rules: [702.90b, 120.3b],
      says: [infect, "poison", "life"],
    }
  - {
      ask: "what happens when a planeswalker has zero loyalty?",
      rules: [704.5i, "306.9"],
      says: [planeswalker, loyalty, graveyard],
    }
  - {
      ask: "do creatures put onto the battlefield attacking trigger attack abilities?",
      rules: ["508.4", 508.3a],
      says: [attacking, "declared", trigger],
    }
  - {
      ask: "can I fail to find when I search my library?",
      rules: [701.23b],
      says: [search, "(don't|doesn't|isn't) (have|required) to find"],
    }
  - { ask: "what happens in an infinite loop nobody can stop", rules: [104.4b, "733.4"], says: [loop, draw] }
  - { ask: "is colorless a color?", rules: ["105.4", 105.2c], says: ["colorless.? (is not|isn't) a color"] }
  - { ask: "does fight damage count as combat damage?", rules: [701.14d], says: [fight, "combat damage"] }
  - { ask: "can emblems be removed?", rules: ["114.4", "114.5"], says: [emblem, "remove|destroy"] }
  - { ask: "how many copies of a card can be in my deck", rules: [100.2a, 903.5b], says: ["four", "deck"] }
  - {
      ask: "does exiling a creature count as dying?",
      rules: ["700.4"],
      says: [exile, "(won't|doesn't|don't) (die|trigger)", "\\bdie"],
    }
  - { ask: "which layer do power and toughness changes apply in?", rules: [613.1g, "613.4"] }
  - { ask: "can I concede at any time?", rules: [104.3a], says: [concede, "any time"] }
