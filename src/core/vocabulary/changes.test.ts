import { describe } from "vitest";
import { creatureToken, keyword } from "../../cards/keywords/shorthand.ts";
import { ALLY, changes, does, every, FOE, GAIN, replaces, tryTerms } from "./testing/board.ts";
import { termsOf } from "./testing/terms.ts";

const FLYING = { change: "gain", abilities: [keyword("flying")] };
const after =
  (read, ...answers) =>
  (b) => {
    b.use(...answers);
    return read(b);
  };

describe("changes to characteristics", () => {
  tryTerms(
    termsOf("continuous", "change").filter((term) => term !== "rule"),
    {
      "set loyalty": [
        does({
          do: "create",
          token: {
            token: "copy",
            of: ALLY,
            except: [
              { change: "add types", types: ["planeswalker"] },
              { change: "set loyalty", loyalty: 2 },
            ],
          },
        }),
        after((b) => b.alice.card("Ally", "battlefield", 1).counters("loyalty")),
        2,
      ],
      copy: [
        does({ do: "apply", to: ALLY, changes: [{ change: "copy", of: FOE }], until: "end of turn" }),
        after((b) => [b.ally.name, b.ally.power]),
        ["Foe", 3],
      ],
      "keep other abilities": [
        [
          replaces(
            { event: "move", to: "battlefield", object: { is: "self" } },
            { mod: "copy", of: FOE, except: [{ change: "keep other abilities" }] },
          ),
          does(GAIN),
        ],
        (b) => {
          const copy = b.alice.put("battlefield", "Host");
          b.alice.activateAndResolve(copy);
          return [copy.name, b.alice.life];
        },
        ["Foe", 21],
      ],
      "keep ability": [
        does(
          {
            do: "apply",
            to: "self",
            changes: [{ change: "copy", of: FOE, except: [{ change: "keep ability" }] }],
            until: "forever",
          },
          GAIN,
        ),
        (b) => {
          b.use();
          b.use();
          return [b.host.name, b.alice.life];
        },
        ["Foe", 22],
      ],
      "keep colors": [
        does({
          do: "apply",
          to: ALLY,
          changes: [{ change: "copy", of: FOE, except: [{ change: "keep colors" }] }],
          until: "forever",
        }),
        after((b) => [b.ally.name, b.ally.colors]),
        ["Foe", ["G"]],
      ],
      "borrow abilities": [
        changes("self", { change: "borrow abilities", of: every({ types: ["land"] }) }),
        (b) => {
          b.bob.put("battlefield", "Grove");
          return after(() => b.alice.manaPool)(b);
        },
        "{G}",
      ],
      "no mana cost": [
        does({ do: "create", token: { token: "copy", of: FOE, except: [{ change: "no mana cost" }] } }),
        after((b) => b.alice.card("Foe").manaValue),
        0,
      ],
      control: [changes(FOE, { change: "control", by: "you" }), (b) => b.foe.controller.name, "Alice"],
      name: [changes(every({ colors: ["R"] }), { change: "name", name: "Friend" }), (b) => b.foe.name, "Friend"],
      "add types": [
        changes(FOE, { change: "add types", types: ["artifact"] }),
        (b) => [b.foe.is("artifact"), b.foe.is("Goblin")],
        [true, true],
      ],
      "set types": [
        changes(FOE, { change: "set types", types: ["artifact"] }),
        (b) => [b.foe.is("creature"), b.foe.is("Goblin"), b.foe.power],
        [false, false, undefined],
      ],
      "remove types": [
        changes(ALLY, { change: "remove types", family: "creature" }),
        (b) => [b.ally.is("creature"), b.ally.is("Elf")],
        [true, false],
      ],
      "all creature types": [
        changes(FOE, { change: "all creature types" }),
        (b) => [b.foe.is("Elf"), b.foe.is("Forest")],
        [true, false],
      ],
      "set colors": [changes(FOE, { change: "set colors", colors: ["U"] }), (b) => b.foe.colors, ["U"]],
      "add colors": [changes(FOE, { change: "add colors", colors: ["U"] }), (b) => b.foe.colors, ["U", "R"]],
      gain: [changes(FOE, FLYING), (b) => b.foe.has("flying"), true],
      lose: [
        [changes(FOE, { change: "lose", keywords: ["flying"], forbid: true }), changes(FOE, FLYING)],
        (b) => b.foe.has("flying"),
        false,
      ],
      "lose all abilities": [
        changes(every({ types: ["land"] }), { change: "lose all abilities" }),
        (b) => b.bob.put("battlefield", "Grove").couldProduce(),
        [],
      ],
      "lose this ability": [
        does({ do: "apply", to: "self", changes: [{ change: "lose this ability" }], until: "forever" }),
        (b) => {
          b.use();
          return b.alice.canActivate(b.host);
        },
        false,
      ],
      "set stats": [
        [changes(FOE, { change: "boost", power: 1, toughness: 1 }), changes(FOE, { change: "set stats", power: 0 })],
        (b) => [b.foe.power, b.foe.toughness],
        [1, 4],
      ],
      boost: [changes(FOE, { change: "boost", power: -4, toughness: 0 }), (b) => b.foe.power, -1],
      "switch stats": [
        [changes(FOE, { change: "switch stats" }), changes(FOE, { change: "boost", power: 2, toughness: 0 })],
        (b) => [b.foe.power, b.foe.toughness],
        [3, 5],
      ],
    },
  );
});

describe("modifications of events", () => {
  const DAMAGE = { event: "damage" };
  const ENTERS = { event: "move", to: "battlefield" };
  const CAT = does({ do: "create", token: creatureToken(1, [], ["Cat"]) });
  const sparked = (b) => {
    b.spark(b.alice);
    b.game.resolveAll();
    return [b.alice.life, b.bob.life];
  };
  const cat = (read, ...answers) => after((b) => read(b.alice.card("Cat Token")), ...answers);
  const SEVEN = { do: "gain life", amount: 7 };
  tryTerms(termsOf("continuous", "mod"), {
    instead: [replaces(DAMAGE, { mod: "instead", effects: [SEVEN] }), sparked, [27, 20]],
    first: [replaces(DAMAGE, { mod: "first", effects: [{ do: "set life", amount: 5 }] }), sparked, [3, 20]],
    then: [replaces(DAMAGE, { mod: "then", effects: [{ do: "set life", amount: 5 }] }), sparked, [5, 20]],
    prevent: [replaces(DAMAGE, { mod: "prevent", amount: 1 }), sparked, [19, 20]],
    multiply: [replaces(DAMAGE, { mod: "multiply", amount: 3 }), sparked, [14, 20]],
    add: [replaces(DAMAGE, { mod: "add", amount: 1 }), sparked, [17, 20]],
    set: [replaces(DAMAGE, { mod: "set", amount: 9 }), sparked, [11, 20]],
    recipient: [replaces(DAMAGE, { mod: "recipient", to: "each opponent" }), sparked, [20, 18]],
    zone: [
      [does({ do: "destroy", what: FOE }), replaces({ event: "move", to: "graveyard" }, { mod: "zone", to: "hand" })],
      after((b) => b.foe.zone),
      "hand",
    ],
    tapped: [[CAT, replaces(ENTERS, { mod: "tapped" })], cat((token) => token.tapped), true],
    attacking: [
      [CAT, replaces(ENTERS, { mod: "attacking" })],
      (b) => {
        b.alice.attack(b.ally);
        return cat((token) => token.attacking)(b);
      },
      true,
    ],
    untapped: [
      [
        does({ do: "create", token: creatureToken(1, [], ["Cat"]), tapped: true }),
        replaces(ENTERS, { mod: "untapped" }),
      ],
      cat((token) => token.tapped),
      false,
    ],
    counters: [
      [CAT, replaces(ENTERS, { mod: "counters", counter: "+1/+1", amount: 2 })],
      cat((token) => token.power),
      3,
    ],
    controller: [
      [CAT, replaces(ENTERS, { mod: "controller", to: "each opponent" })],
      after((b) => b.bob.card("Cat Token").owner.name),
      "Alice",
    ],
    copy: [[CAT, replaces(ENTERS, { mod: "copy", of: FOE })], after((b) => b.alice.card("Foe").token), true],
    tokens: [
      [
        CAT,
        replaces({ event: "create" }, { mod: "tokens", tokens: [{ token: "predefined", name: "Food" }], count: 1 }),
        replaces(
          { event: "create", object: { subtypes: ["Food"] } },
          {
            mod: "tokens",
            tokens: ["Food", "Clue"].map((name) => ({ token: "predefined", name })),
            count: "event amount",
            instead: true,
          },
        ),
        replaces({ event: "create", object: { subtypes: ["Clue"] } }, { mod: "multiply", amount: 2 }),
      ],
      after((b) =>
        b.alice
          .cards("battlefield")
          .slice(2)
          .map((name) => name.replace(" Token", "")),
      ),
      ["Cat", "Food", "Clue", "Clue"],
    ],
    "life floor": [
      [
        does({ do: "damage", to: "you", amount: 30 }),
        replaces({ event: "lose life", player: "you", name: "damage" }, { mod: "life floor", life: 1 }),
      ],
      after((b) => b.alice.life),
      1,
    ],
    changed: [
      [CAT, replaces(ENTERS, { mod: "changed", changes: [FLYING] })],
      cat((token) => token.has("flying")),
      true,
    ],
    mana: [
      replaces({ event: "mana", tapped: true }, { mod: "mana", type: "B" }),
      (b) => {
        b.alice.activate(b.alice.put("battlefield", "Grove"));
        return b.alice.manaPool;
      },
      "{B}",
    ],
    pay: [
      [
        CAT,
        replaces(ENTERS, {
          mod: "pay",
          cost: { actions: [{ do: "pay life", amount: 2 }] },
          otherwise: [{ mod: "tapped" }],
        }),
      ],
      cat((token) => token.tapped, false),
      true,
    ],
    either: [
      [CAT, replaces(ENTERS, { mod: "either", options: [[{ mod: "then", effects: [GAIN] }], [{ mod: "tapped" }]] })],
      cat((token) => token.tapped, 1),
      true,
    ],
  });
});
