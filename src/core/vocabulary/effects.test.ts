import { creatureToken, keyword, saved } from "../../cards/keywords/shorthand.ts";
import { ALLY, changes, does, every, FOE, GAIN, tryTerms } from "./testing/board.ts";
import { allowed, termsOf } from "./testing/terms.ts";

const after =
  (read, ...answers) =>
  (b) => {
    b.use(...answers);
    return read(b);
  };
const life = (b) => b.alice.life;
const SPELL = every({ kind: "spell" });
const TOP = { ref: "top", count: 1 };
const inResponse =
  (read, ...answers) =>
  (b) => {
    b.spark(b.alice);
    return after(read, ...answers)(b);
  };
const later = (step, who, read) => (b) => {
  b.use();
  b.game.advanceTo(step, who && b[who]);
  return read(b);
};

tryTerms(termsOf("effect", "do"), {
  "in turn": [
    does({
      do: "in turn",
      effects: [{ do: "gain life", who: "actor", amount: { amount: "stat", stat: "life", of: "you" } }],
    }),
    after((b) => [life(b), b.bob.life]),
    [40, 60],
  ],
  "at once": [
    [
      does({
        do: "at once",
        effects: [
          { do: "destroy", what: "self" },
          { do: "sacrifice", what: ALLY },
        ],
      }),
      { kind: "triggered", trigger: { on: [{ event: "move", from: "battlefield" }] }, effects: [GAIN] },
    ],
    (b) => {
      b.use();
      return b.alice.life;
    },
    22,
  ],
  may: [
    does({ do: "may", effects: [GAIN], otherwise: [{ do: "draw", count: 1 }] }),
    after((b) => [life(b), b.alice.cards("hand")], false),
    [20, ["Wastes"]],
  ],
  try: [
    does({ do: "try", effects: [{ do: "sacrifice", what: { ref: "chosen", from: FOE, count: 1 } }], then: [GAIN] }),
    after(life),
    20,
  ],
  pay: [
    does({ do: "pay", who: "each opponent", cost: { actions: [{ do: "pay life", amount: 3 }] }, then: [GAIN] }),
    after((b) => [life(b), b.bob.life], true),
    [21, 17],
  ],
  if: [does({ do: "if", condition: { test: "exists", of: FOE }, then: [GAIN] }), after(life), 21],
  flip: [
    does({ do: "flip", then: [GAIN] }, { do: "flip", then: [GAIN] }),
    (b) => {
      b.game.fixFlips("win", "lose");
      return after(life)(b);
    },
    21,
  ],
  roll: [
    does({
      do: "roll",
      sides: 20,
      table: [
        { from: 1, to: 9, effects: [] },
        { from: 10, to: 20, effects: [GAIN] },
      ],
    }),
    (b) => {
      b.game.fixRolls(10);
      return after(life)(b);
    },
    21,
  ],
  "for each": [does({ do: "for each", of: every({}), effects: [GAIN] }), after(life), 23],
  repeat: [does({ do: "repeat", times: 4, effects: [GAIN] }), after(life), 24],
  either: [does({ do: "either", options: [[{ do: "draw", count: 1 }], [GAIN]] }), after(life, 1), 21],
  select: [
    does(
      { do: "select", what: { ref: "chosen", from: every({}), count: 1 }, as: "it" },
      { do: "tap", what: saved("it") },
    ),
    after((b) => [b.foe.tapped, b.ally.tapped], "Foe"),
    [true, false],
  ],
  note: [
    does({ do: "note", amount: 7, as: "n" }, { do: "gain life", amount: { amount: "saved", name: "n" } }),
    after(life),
    27,
  ],
  choose: [
    does({ do: "choose", choice: "color" }, { do: "destroy", what: every({ chosen: "color" }) }),
    after((b) => [b.foe.zone, b.ally.zone], "red"),
    ["graveyard", "battlefield"],
  ],
  action: [
    does({ do: "action", action: "investigate" }),
    after((b) => b.alice.cards("battlefield").at(-1)),
    "Clue Token",
  ],
  move: [
    does({ do: "move", what: FOE, to: "library", position: 2 }),
    after((b) => b.bob.cards("library").slice(-2)),
    ["Foe", "Wastes"],
  ],
  destroy: [does({ do: "destroy", what: FOE }), after((b) => b.foe.zone), "graveyard"],
  sacrifice: [
    does({ do: "sacrifice", what: every({}) }),
    after((b) => [b.ally.zone, b.foe.zone]),
    ["graveyard", "battlefield"],
  ],
  discard: [
    does({ do: "draw", count: 2 }, { do: "discard", what: { ref: "chosen", from: every({ zone: "hand" }), count: 5 } }),
    after((b) => b.alice.cards("graveyard").length),
    2,
  ],
  draw: [does({ do: "draw", who: "each player", count: 2 }), after((b) => b.bob.cards("hand").length), 2],
  mill: [does({ do: "mill", count: 25 }), after((b) => [b.alice.cards("graveyard").length, b.alice.lost]), [20, false]],
  reveal: [
    does({ do: "reveal", what: TOP }),
    after((b) => [b.alice.revealed, b.alice.cards("library").length]),
    [["Wastes"], 20],
  ],
  look: [
    does({ do: "look", what: TOP, as: "it" }, { do: "move", what: saved("it"), to: "exile" }),
    after((b) => [b.alice.revealed, b.alice.cards("exile")]),
    [[], ["Wastes"]],
  ],
  search: [
    does(
      { do: "search", filter: { types: ["land"] }, count: 1, as: "it" },
      { do: "move", what: saved("it"), to: "hand" },
    ),
    after((b) => b.alice.cards("hand"), []),
    [],
  ],
  shuffle: [
    [does({ do: "shuffle" })],
    (b) => {
      for (const name of ["Foe", "Ally", "Grove"]) b.alice.put("library", name);
      b.use();
      const cards = b.alice.cards("library");
      return [cards.length, cards.slice(-3).join() === "Foe,Ally,Grove"];
    },
    [23, false],
  ],
  create: [
    does({ do: "create", token: creatureToken(1, ["W"], ["Cat"]), count: 2, tapped: true }),
    after((b) => b.alice.card("Cat Token", "battlefield", 1).tapped),
    true,
  ],
  damage: [
    does({ do: "damage", to: FOE, amount: 2, also: [{ to: "you", amount: 1 }] }),
    after((b) => [b.foe.damage, life(b)]),
    [2, 19],
  ],
  fight: [does({ do: "fight", what: ALLY, with: FOE }), after((b) => [b.ally.zone, b.foe.damage]), ["graveyard", 2]],
  "exchange control": [
    does({ do: "exchange control", what: ALLY, with: FOE }),
    after((b) => [b.ally.controller.name, b.foe.controller.name]),
    ["Bob", "Alice"],
  ],
  tap: [does({ do: "tap", what: FOE }), after((b) => b.foe.tapped), true],
  untap: [
    does({ do: "tap", what: every({}) }, { do: "untap", what: FOE }),
    after((b) => [b.foe.tapped, b.ally.tapped]),
    [false, true],
  ],
  transform: [does({ do: "transform", what: every({}) }), after((b) => [b.host.name, b.foe.name]), ["Back", "Foe"]],
  "turn face down": [does({ do: "turn face down", what: FOE }), after((b) => [b.foe.name, b.foe.power]), ["", 2]],
  "turn face up": [
    does({ do: "turn face up", what: every({}) }),
    (b) => {
      const hidden = b.bob.put("battlefield", "Foe", { faceDown: true });
      b.use();
      return hidden.power;
    },
    3,
  ],
  "phase out": [
    does({ do: "phase out", what: FOE }, { do: "destroy", what: FOE }),
    later("upkeep", "bob", (b) => b.bob.cards("battlefield")),
    ["Foe"],
  ],
  regenerate: [
    does({ do: "regenerate", what: FOE }, { do: "destroy", what: FOE }),
    after((b) => [b.foe.zone, b.foe.tapped]),
    ["battlefield", true],
  ],
  heal: [
    does({ do: "damage", to: FOE, amount: 3 }, { do: "heal", what: FOE }),
    after((b) => [b.foe.zone, b.foe.damage]),
    ["battlefield", 0],
  ],
  "remove from combat": [
    does({ do: "remove from combat", what: ALLY }),
    (b) => {
      b.alice.attack(b.ally);
      return later("end", "alice", () => b.bob.life)(b);
    },
    20,
  ],
  attach: [
    does({ do: "attach", what: every({ name: "Blade" }), to: FOE }),
    (b) => {
      const blade = b.alice.put("battlefield", "Blade");
      b.use();
      return blade.attachedTo.name;
    },
    "Foe",
  ],
  unattach: [
    does({ do: "unattach", what: every({}) }),
    (b) => {
      const charm = b.alice.put("battlefield", "Charm", { attachedTo: b.foe });
      b.use();
      return charm.zone;
    },
    "graveyard",
  ],
  "add counters": [
    does({ do: "add counters", on: FOE, counter: "+1/+0", amount: 2 }),
    after((b) => [b.foe.power, b.foe.toughness]),
    [5, 3],
  ],
  "remove counters": [
    does({ do: "remove counters", on: "you", counter: "poison", amount: 5 }),
    (b) => {
      b.alice.addCounters("poison", 3);
      b.use();
      return b.alice.counters("poison");
    },
    0,
  ],
  "copy counters": [
    does({ do: "add counters", on: FOE, counter: "flying", amount: 1 }, { do: "copy counters", from: FOE, on: ALLY }),
    after((b) => b.ally.has("flying")),
    true,
  ],
  mark: [
    [
      does({ do: "mark", what: FOE, mark: "renowned" }),
      changes(every({ mark: "renowned" }), { change: "boost", power: 1, toughness: 1 }),
    ],
    after((b) => b.foe.power),
    4,
  ],
  sticker: [
    does({ do: "sticker", on: ALLY }),
    (b) => {
      b.alice.useStickers("Sheet");
      b.use();
      return b.ally.power;
    },
    5,
  ],
  "gain life": [does(GAIN), after(life), 21],
  "lose life": [does({ do: "lose life", who: "each opponent", amount: 4 }), after((b) => b.bob.life), 16],
  "pay life": [does({ do: "pay life", amount: 21 }), after(life), 20],
  "set life": [does({ do: "set life", amount: 7 }), after(life), 7],
  "exchange life": [
    does(GAIN, { do: "exchange life", who: "you", with: "each opponent" }),
    after((b) => [life(b), b.bob.life]),
    [20, 21],
  ],
  "add mana": [
    does({ do: "add mana", mana: { mana: "any color" }, times: 2 }),
    after((b) => b.alice.manaPool, "U"),
    "{U}{U}",
  ],
  win: [does({ do: "win" }), after((b) => b.game.winner.name), "Alice"],
  lose: [does({ do: "lose" }), after((b) => b.game.winner.name), "Bob"],
  "extra turn": [does({ do: "extra turn" }), later("upkeep", undefined, (b) => b.game.activePlayer.name), "Alice"],
  "skip turn": [
    does({ do: "skip turn", who: "each opponent" }),
    later("upkeep", undefined, (b) => b.game.activePlayer.name),
    "Alice",
  ],
  "become monarch": [does({ do: "become monarch" }), later("upkeep", "bob", (b) => b.alice.cards("hand").length), 1],
  "speed up": [
    does(
      { do: "repeat", times: 6, effects: [{ do: "speed up" }] },
      { do: "gain life", amount: { amount: "stat", stat: "speed", of: "you" } },
    ),
    after(life),
    24,
  ],
  vote: [
    does(
      { do: "vote", words: ["aye", "nay"] },
      { do: "gain life", amount: { amount: "count", of: { ref: "voters", word: "aye" } } },
    ),
    after(life, "aye", "aye"),
    22,
  ],
  "become blocked": [
    does({ do: "become blocked", what: ALLY }),
    (b) => {
      b.alice.attack(b.ally);
      b.bob.block();
      return later("end", "alice", () => b.bob.life)(b);
    },
    20,
  ],
  "reselect attack": [
    does({ do: "reselect attack", what: ALLY }),
    (b) => {
      const walker = b.bob.permanent("Planeswalker", "", { loyalty: 5 });
      b.alice.attack([b.ally, walker]);
      b.use(b.bob);
      b.game.advanceTo("end");
      return b.bob.life;
    },
    18,
  ],
  "take initiative": [
    does({ do: "take initiative" }),
    (b) => {
      b.alice.dungeon = { name: "Undercity", room: "Trap!" };
      b.use();
      return b.game.initiative === b.alice;
    },
    true,
  ],
  "extra steps": [
    does({ do: "extra steps", steps: ["draw"], after: "phase" }),
    later("end", "alice", (b) => b.alice.cards("hand")),
    ["Wastes"],
  ],
  "redistribute life": [
    does({ do: "redistribute life" }),
    (b) => {
      b.bob.life = 5;
      b.use([b.alice, b.bob], [b.bob, b.alice]);
      return life(b);
    },
    5,
  ],
  "skip step": [
    does({ do: "skip step", who: "each opponent", step: "draw" }),
    later("end", "bob", (b) => b.bob.cards("hand")),
    [],
  ],
  "extra combat": [
    does({ do: "extra combat" }),
    (b) => {
      b.use();
      b.game.advanceTo("end of combat");
      b.game.advanceTo("end of combat");
      return b.game.turn;
    },
    1,
  ],
  meld: [
    does({ do: "try", effects: [{ do: "meld", what: ALLY, into: "Chittering Host" }], otherwise: [GAIN] }),
    after(life),
    21,
  ],
  "end combat": [
    does({ do: "end combat" }),
    (b) => {
      b.alice.attack(b.ally);
      return after(() => [b.game.step, b.ally.attacking])(b);
    },
    ["postcombat main", false],
  ],
  restart: [
    does({ do: "restart", except: every({ zone: "exile" }) }),
    after((b) => [b.game.step, b.alice.cards("battlefield")], false, false),
    ["upkeep", []],
  ],
  "open attraction": [does({ do: "open attraction" }), after((b) => b.alice.cards("battlefield")), ["Host", "Ally"]],
  "visit attractions": [
    [
      does({ do: "visit attractions" }),
      { kind: "triggered", trigger: { on: [{ event: "action", name: "roll" }] }, effects: [GAIN] },
    ],
    after(life),
    21,
  ],
  "draw game": [does({ do: "draw game" }), after((b) => b.game.over), true],
  subgame: [does({ do: "subgame", losers: [] }), after((b) => b.alice.cards("battlefield"), false, false), []],
  "store rolls": [
    does({ do: "store rolls", dice: { sides: 1, count: 3 } }, { do: "gain life", amount: "matching stored results" }),
    after(life),
    23,
  ],
  "bring in": [
    does({ do: "bring in", filter: {} }),
    (b) => {
      b.alice.addToSideboard("Grove");
      return after(() => b.alice.cards("hand"))(b);
    },
    ["Grove"],
  ],
  "end turn": [
    does({ do: "end turn" }),
    inResponse((b) => [life(b), b.bob.cards("exile"), b.game.turn]),
    [20, ["Spark"], 2],
  ],
  "set time": [
    does({ do: "set time", to: "night" }, { do: "if", condition: { test: "time", is: "night" }, then: [GAIN] }),
    after(life),
    21,
  ],
  emblem: [
    does(
      { do: "emblem", abilities: [changes(ALLY, { change: "boost", power: 1, toughness: 1 })] },
      { do: "sacrifice", what: "self" },
    ),
    after((b) => b.ally.power),
    3,
  ],
  counter: [
    does({ do: "counter", what: SPELL }),
    inResponse((b) => [life(b), b.bob.cards("graveyard")]),
    [20, ["Spark"]],
  ],
  copy: [
    does({ do: "copy", what: SPELL, newTargets: true }),
    inResponse((b) => [life(b), b.bob.life], "Bob"),
    [18, 18],
  ],
  retarget: [
    does({ do: "retarget", what: SPELL, must: true }),
    inResponse((b) => [life(b), b.bob.life], "Bob"),
    [20, 18],
  ],
  cast: [
    does({ do: "cast", what: every({ zone: "graveyard" }), cost: {} }),
    (b) => {
      const card = b.alice.put("graveyard", "Legend");
      b.use(true);
      return card.zone;
    },
    "battlefield",
  ],
  apply: [
    does({
      do: "apply",
      to: ALLY,
      changes: [{ change: "gain", abilities: [keyword("flying")] }],
      until: "your next turn",
    }),
    later("end", "bob", (b) => {
      const still = b.ally.has("flying");
      b.game.advanceTo("upkeep");
      return [still, b.ally.has("flying")];
    }),
    [true, false],
  ],
  replace: [
    does({
      do: "replace",
      replacement: { on: { event: "damage" }, with: [{ mod: "prevent" }] },
      until: "end of turn",
      shield: 1,
    }),
    inResponse(life),
    19,
  ],
  delay: [
    does({ do: "delay", trigger: { on: [{ event: "step", step: "end" }] }, body: { effects: [GAIN] } }),
    later("upkeep", "alice", life),
    21,
  ],
  "choose source": [
    does(
      { do: "choose source", filter: { colors: ["R"] }, as: "it" },
      {
        do: "replace",
        until: "end of turn",
        once: true,
        replacement: {
          on: { event: "damage", source: { is: saved("it"), colors: ["R"] } },
          with: [{ mod: "prevent" }],
        },
      },
    ),
    (b) => {
      b.spark(b.alice);
      b.use("Spark");
      b.spark(b.alice);
      b.game.resolveAll();
      return life(b);
    },
    18,
  ],
  "move counters": [
    does(
      { do: "add counters", on: FOE, counter: "+1/+1", amount: 3 },
      { do: "move counters", from: FOE, to: ALLY, amount: "any" },
    ),
    after((b) => [b.foe.power, b.ally.power], 2),
    [4, 4],
  ],
  process: [
    does({ do: "process", effects: [GAIN, { do: "may", effects: [{ do: "again" }] }] }),
    after(life, true, true, false),
    23,
  ],
  again: [
    does({ do: "process", effects: [{ do: "flip", then: [GAIN, { do: "again" }] }] }),
    (b) => {
      b.game.fixFlips("win", "win", "lose");
      return after(life)(b);
    },
    22,
  ],
  pair: [
    does(
      { do: "pair", what: "self", with: FOE },
      { do: "pair", what: "self", with: ALLY },
      { do: "tap", what: "paired with self" },
    ),
    after((b) => [b.ally.tapped, b.foe.tapped]),
    [true, false],
  ],
  "flip over": [
    does(
      { do: "flip over", what: every({ name: "Pupil" }) },
      { do: "create", token: { token: "copy", of: every({ name: "Master" }) } },
    ),
    (b) => {
      b.bob.put("battlefield", "Pupil");
      return after(() => [b.bob.cards("battlefield").at(-1), b.alice.cards("battlefield").at(-1)])(b);
    },
    ["Master", "Pupil"],
  ],
  "may, once each turn": [
    [
      does({ do: "draw", count: 2 }),
      {
        kind: "triggered",
        trigger: { on: [{ event: "draw" }] },
        effects: [{ do: "may", effects: [GAIN], oncePerTurn: true }],
      },
    ],
    (b) => {
      b.use(true);
      b.alice.activate(b.host);
      b.game.resolve();
      return [life(b), b.game.stack.length];
    },
    [21, 0],
  ],
  "apply, to the next spell": [
    does({
      do: "apply",
      to: every({ kind: "spell", controller: "you" }),
      next: true,
      until: "end of turn",
      changes: [{ change: "rule", rule: "costs less", mana: "{1}" }],
    }),
    (b) => {
      b.use();
      b.alice.addMana("{R}{R}{R}{R}");
      return [0, 1].map(() => {
        b.alice.cast(b.alice.put("hand", "Spark"), { targets: [b.bob] });
        return b.alice.manaPool;
      });
    },
    ["{R}{R}{R}", "{R}"],
  ],
  "retarget, to one thing": [
    does({ do: "retarget", what: SPELL, to: FOE }),
    inResponse((b) => [life(b), b.foe.damage]),
    [20, 2],
  ],
  "add mana, with a rider": [
    does({
      do: "add mana",
      mana: { mana: "listed", options: [["W", "U"]] },
      rider: { spell: { types: ["creature"] }, triggers: true, effects: [GAIN] },
    }),
    (b) => {
      b.use();
      b.alice.cast(b.alice.put("hand", "Legend"));
      const waiting = b.game.stack.length;
      b.game.resolveAll();
      return [waiting, life(b)];
    },
    [3, 22],
  ],
  unlock: [
    does({ do: "unlock", what: every({}) }),
    (b) => {
      const room = b.alice.put("battlefield", "Attic // Cellar");
      return after(() => [room.name, room.manaValue], "Cellar")(b);
    },
    ["Cellar", 1],
  ],
  lock: [
    does({ do: "lock", what: every({}) }),
    (b) => {
      const room = b.alice.put("hand", "Attic // Cellar");
      b.game.supplyMana();
      b.alice.cast(room, { face: "Cellar" });
      b.game.resolve();
      b.alice.use(room, "unlock");
      return [room.manaValue, after(() => room.name, "Cellar")(b)];
    },
    [2, "Attic"],
  ],
  "search, for different names": [
    does({ do: "search", filter: { types: ["creature"] }, count: 2, differing: "name" }),
    (b) => {
      const [foe, twin, ally] = ["Foe", "Foe", "Ally"].map((name) => b.alice.put("library", name));
      b.use();
      return [twin, ally].map((other) => allowed(() => b.alice.choose([foe, other])));
    },
    [false, true],
  ],
  "pay, by collecting evidence": [
    does({ do: "pay", cost: { total: { to: "collect evidence", atLeast: 4 } }, then: [GAIN] }),
    (b) => {
      for (const name of ["Foe", "Ally"]) b.alice.put("graveyard", name);
      return after(() => [life(b), b.alice.cards("exile")], true)(b);
    },
    [21, ["Foe", "Ally"]],
  ],
  "mark, as prepared": [
    does({ do: "mark", what: every({}), mark: "prepared" }),
    (b) => {
      b.alice.put("battlefield", "Scholar");
      b.use();
      b.use();
      const waiting = b.alice.cards("exile");
      b.alice.cast(b.alice.card("Lesson", "exile"));
      b.game.resolve();
      return [waiting, life(b), b.alice.cards("exile")];
    },
    [["Lesson"], 21, []],
  ],
  unsuspect: [
    does({ do: "action", action: "suspect", what: every({}) }, { do: "unsuspect", what: "self" }),
    (b) => {
      b.use();
      return [b.host.has("menace"), b.ally.has("menace")];
    },
    [false, true],
  ],
  unprepare: [
    does({ do: "mark", what: every({}), mark: "prepared" }, { do: "unprepare", what: every({}) }),
    (b) => {
      b.alice.put("battlefield", "Scholar");
      return after(() => b.alice.cards("exile"))(b);
    },
    [],
  ],
  "replace, to redirect part of the damage": [
    does(
      {
        do: "replace",
        shield: 1,
        until: "end of turn",
        replacement: { on: { event: "damage", player: "you" }, with: [{ mod: "recipient", to: FOE }] },
      },
      { do: "damage", to: "you", amount: 3 },
      { do: "damage", to: "you", amount: 1 },
    ),
    after((b) => [life(b), b.foe.damage]),
    [17, 1],
  ],
  "pay, by waterbending": [
    does({ do: "pay", cost: { waterbend: 3 }, then: [GAIN] }),
    (b) => {
      b.alice.addMana("{2}");
      return after(() => [life(b), b.ally.tapped, b.alice.manaPool], true, ["Ally", "Host"])(b);
    },
    [21, true, "{C}"],
  ],
  "an ability that costs less by its source's cost": [
    changes(ALLY, {
      change: "gain",
      abilities: [{ ...does(GAIN), cost: { mana: "{3}{G}" }, ownCostOff: { test: "exists", of: FOE } }],
    }),
    (b) => {
      b.alice.addMana("{R}{R}{R}");
      b.alice.activate(b.ally);
      return b.alice.manaPool;
    },
    "{R}",
  ],
  "control turn": [
    does({ do: "control turn", who: "each opponent" }),
    (b) => {
      b.use();
      return [0, 1].map(() => {
        b.game.advanceTo("upkeep", b.bob);
        b.bob.addMana("{R}{R}");
        b.bob.cast(b.bob.put("hand", "Spark"));
        const { player } = b.game.question;
        player.choose(b.bob);
        return player.name;
      });
    },
    ["Alice", "Bob"],
  ],
  "delay, for one of several events at once": [
    does(
      {
        do: "delay",
        trigger: { on: [{ event: "tap" }] },
        body: { effects: [{ do: "gain life", amount: { amount: "stat", stat: "power", of: "event object" } }] },
      },
      { do: "tap", what: every({}) },
    ),
    after(life, "Foe"),
    23,
  ],
  reflexive: [
    does({ do: "reflexive", body: { effects: [GAIN] } }),
    (b) => {
      b.alice.activate(b.host);
      b.game.resolve();
      return [life(b), b.game.stack[0].kind];
    },
    [20, "triggered"],
  ],
  "exchange text": [
    does({ do: "exchange text", what: { ref: "both", of: ["self", ALLY] }, until: "forever" }),
    (b) => {
      b.use();
      b.alice.activate(b.ally);
      return b.game.stack.length;
    },
    1,
  ],
  "change text": [
    does({ do: "change text", what: every({ name: "Grove" }), words: ["basic land type"], until: "forever" }),
    (b) => {
      const grove = b.alice.put("battlefield", "Grove");
      b.use("Forest", "Island");
      return grove.couldProduce();
    },
    ["U"],
  ],
});
