/** Real cards with much-asked mechanics. What each test expects comes from the card's rulings or the rule named. */

import { describe, it } from "vitest";
import { expect, expectIllegal } from "./index.ts";
import { noCardData, play } from "./testing/play.ts";

/** With mana supplied, and helpers to set up permanents and to cast a card from the hand. */
const game = (claim, script) =>
  it(claim, () => {
    play((table) => {
      table.game.supplyMana();
      const has = (player, ...names) => names.map((name) => player.put("battlefield", name));
      const casts = (player, name, options) => {
        const card = player.put("hand", name);
        player.cast(card, options);
        return card;
      };
      script({ game: table.game, alice: table.alice, bob: table.bob, has, casts });
    });
  });

describe.skipIf(noCardData)("much-asked cards", () => {
  game("609.7a: a Circle of Protection can choose a source that has been sacrificed", ({ game, alice, bob, has }) => {
    const [[circle], [fanatic]] = [has(alice, "Circle of Protection: Red"), has(bob, "Mogg Fanatic", "Hill Giant")];
    bob.activate(fanatic, { targets: [alice] });
    alice.activate(circle);
    game.resolveAll();
    alice.choose(fanatic);
    expect(alice.life).toBe(20);
  });

  game("609.7a: a chosen creature spell is still the source as a permanent", ({ game, alice, bob, has, casts }) => {
    const [circle] = has(bob, "Circle of Protection: Red");
    const goblin = casts(alice, "Raging Goblin");
    bob.activate(circle);
    game.resolveAll();
    alice.attack(goblin);
    game.advanceTo("end");
    expect(bob.life).toBe(20);
  });

  game(
    "Spark Double copies a planeswalker with one more loyalty, and isn't legendary",
    ({ game, alice, has, casts }) => {
      has(alice, "Jace Beleren");
      const double = casts(alice, "Spark Double");
      game.resolve();
      alice.choose(true);
      expect([double.counters("loyalty"), double.counters("+1/+1"), double.is("legendary")]).toEqual([4, 0, false]);
    },
  );

  game("Thespian's Stage copies Dark Depths without counters", ({ game, alice, has }) => {
    const [stage, depths] = has(alice, "Thespian's Stage", "Dark Depths");
    alice.activate(stage, { ability: 1, targets: [depths] });
    game.resolveAll();
    alice.choose(stage);
    expect(alice.cards("battlefield")).toEqual(["Marit Lage"]);
  });

  game(
    "Cursed Mirror is a copy only for the turn, with the choice that the copy makes",
    ({ game, alice, has, casts }) => {
      const [bears] = has(alice, "Grizzly Bears");
      const automaton = alice.put("battlefield", "Adaptive Automaton");
      alice.choose("Elf");
      const mirror = casts(alice, "Cursed Mirror");
      game.resolve();
      alice.choose(automaton);
      alice.choose("Bear");
      expect(bears.power).toBe(3);
      game.advanceTo("upkeep");
      expect([mirror.name, bears.power]).toEqual(["Cursed Mirror", 2]);
    },
  );

  game("Path of Ancestry under Mana Reflection triggers once for each mana", ({ game, alice, has }) => {
    const [path] = has(alice, "Path of Ancestry", "Mana Reflection");
    const commander = alice.put("command", "Marwyn, the Nurturer");
    alice.activate(path);
    alice.cast(commander);
    expect(game.stack.length).toBe(3);
  });

  game("Caged Sun adds its mana without the stack", ({ game, alice, has }) => {
    has(alice, "Caged Sun");
    alice.choose("G");
    alice.activate(has(alice, "Forest")[0]);
    expect([alice.manaPool, game.stack.length]).toEqual(["{G}{G}", 0]);
  });

  game("Isochron Scepter casts a copy, and keeps the card", ({ game, alice, bob, casts }) => {
    const bolt = alice.put("hand", "Lightning Bolt");
    const scepter = casts(alice, "Isochron Scepter");
    game.resolveAll();
    alice.choose(bolt);
    alice.activate(scepter);
    game.resolveAll();
    for (const answer of [true, true, bob]) alice.choose(answer);
    expect([bob.life, bolt.zone, alice.cards("graveyard")]).toEqual([17, "exile", []]);
  });

  game("Animate Dead can't hold a creature with protection from black", ({ game, alice, bob, casts }) => {
    const [bears, knight] = ["Grizzly Bears", "White Knight"].map((name) => bob.put("graveyard", name));
    const auras = [bears, knight].map((card) => {
      const aura = casts(alice, "Animate Dead", { targets: [card] });
      game.resolveAll();
      return aura;
    });
    expect([bears.controller, bears.power, knight.zone, auras[1].zone]).toEqual([alice, 1, "graveyard", "graveyard"]);
    casts(bob, "Disenchant", { targets: [auras[0]] });
    game.resolveAll();
    expect(bears.zone).toBe("graveyard");
  });

  game("two Academy Manufactors make three of each", ({ game, alice, has, casts }) => {
    has(alice, "Academy Manufactor", "Academy Manufactor");
    casts(alice, "Thraben Inspector");
    game.resolveAll();
    const count = (kind) => alice.cards("battlefield").filter((name) => name.startsWith(kind)).length;
    expect(["Clue", "Food", "Treasure"].map(count)).toEqual([3, 3, 3]);
  });

  game(
    "Chatterfang and Parallel Lives come to the same in either order, so nothing is asked",
    ({ game, alice, has, casts }) => {
      has(alice, "Chatterfang, Squirrel General", "Parallel Lives");
      casts(alice, "Raise the Alarm");
      game.resolveAll();
      expect(alice.cards("battlefield").length).toBe(10);
    },
  );

  game("Spellskite takes over only a target that it could be", ({ game, alice, bob, has, casts }) => {
    const [skite, bears] = has(bob, "Spellskite", "Grizzly Bears");
    for (const [name, target] of [
      ["Shock", bears],
      ["Lava Spike", bob],
    ]) {
      casts(alice, name, { targets: [target] });
      bob.activate(skite, { targets: [game.stack[0]] });
      game.resolveAll();
    }
    expect([skite.damage, bears.damage, bob.life]).toEqual([2, 0, 17]);
  });

  game(
    "709.5: a Room has only its unlocked doors, and one that wasn't cast has none",
    ({ game, alice, has, casts }) => {
      const room = casts(alice, "Unholy Annex // Ritual Chamber", { face: "Unholy Annex" });
      expectIllegal(() => alice.use(room, "unlock"));
      game.resolve();
      expect([room.name, room.manaValue]).toEqual(["Unholy Annex", 3]);
      alice.use(room, "unlock");
      game.resolve();
      expect([room.manaValue, alice.cards("battlefield")[1]]).toEqual([8, "Demon Token"]);
      const [shut] = has(alice, "Unholy Annex // Ritual Chamber");
      expect([shut.name, shut.manaValue, shut.colors]).toEqual(["", 0, []]);
    },
  );

  game("719.4: a prototyped creature is its full size again after a blink", ({ game, alice, casts }) => {
    const thresher = casts(alice, "Combat Thresher", { using: "prototype" });
    game.resolveAll();
    expect([thresher.power, thresher.manaValue, thresher.colors]).toEqual([1, 3, ["W"]]);
    casts(alice, "Cloudshift", { targets: [thresher] });
    game.resolveAll();
    expect([thresher.power, thresher.manaValue, thresher.colors]).toEqual([3, 7, []]);
  });

  game("122.5: a counter that can't be put on isn't moved", ({ game, alice, has }) => {
    const [grounds, bears] = has(alice, "Nesting Grounds", "Grizzly Bears");
    const giant = alice.put("battlefield", "Hill Giant", { counters: { "+1/+1": 2 } });
    alice.activate(grounds, { ability: 1, targets: [giant, bears] });
    game.resolve();
    expect([giant.power, bears.power]).toEqual([4, 3]);
    const [again] = has(alice, "Nesting Grounds", "Solemnity");
    alice.activate(again, { ability: 1, targets: [giant, bears] });
    game.resolve();
    expect([giant.power, bears.power]).toEqual([4, 3]);
  });

  game("Urza's Saga finds only a card that costs exactly {0} or {1}", ({ game, alice }) => {
    const saga = alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });
    game.advanceTo("draw", alice);
    const [ring, ballista] = ["Sol Ring", "Walking Ballista"].map((name) => alice.put("library", name));
    game.advanceTo("precombat main");
    game.resolve();
    expectIllegal(() => alice.choose(ballista));
    alice.choose(ring);
    expect([ring.zone, saga.zone]).toEqual(["battlefield", "graveyard"]);
  });

  game("Necrotic Ooze has the abilities of dead creatures, unless they have lost them", ({ alice, bob, has }) => {
    const [ooze, other] = has(alice, "Necrotic Ooze", "Necrotic Ooze");
    bob.put("graveyard", "Llanowar Elves");
    alice.activate(ooze);
    expect(alice.manaPool).toBe("{G}");
    has(bob, "Yixlid Jailer");
    expectIllegal(() => alice.activate(other));
  });

  game("Worship stops damage at 1 life, but not loss of life", ({ game, alice, bob, has, casts }) => {
    has(bob, "Worship", "Grizzly Bears");
    bob.life = 2;
    casts(alice, "Lightning Bolt", { targets: [bob] });
    game.resolve();
    expect(bob.life).toBe(1);
    casts(alice, "Bump in the Night", { targets: [bob] });
    game.resolve();
    expect(bob.lost).toBe(true);
  });

  game("Arena of Glory's mana gives haste that the creature keeps for the turn", ({ game, alice, has, casts }) => {
    alice.activate(has(alice, "Arena of Glory")[0], { ability: 1 });
    const giant = casts(alice, "Hill Giant");
    game.resolve();
    expect(giant.has("haste")).toBe(true);
    game.advanceTo("upkeep");
    expect(giant.has("haste")).toBe(false);
  });

  game("a fused spell still does one half when the other's target is gone", ({ game, alice, bob, has, casts }) => {
    const [ring, anthem] = has(bob, "Sol Ring", "Glorious Anthem");
    casts(alice, "Wear // Tear", { using: "fuse", targets: [ring, anthem] });
    casts(bob, "Boomerang", { targets: [ring] });
    game.resolveAll();
    expect([ring.zone, anthem.zone]).toEqual(["hand", "graveyard"]);
  });

  game("Mosswort Bridge casts its hidden card for nothing", ({ game, alice, has }) => {
    const [giant, bridge] = [alice.put("library", "Hill Giant"), alice.put("hand", "Mosswort Bridge")];
    has(alice, "Colossal Dreadmaw", "Colossal Dreadmaw");
    alice.play(bridge);
    game.resolve();
    alice.choose(giant);
    game.advanceTo("upkeep", alice);
    alice.activate(bridge, { ability: 1 });
    game.resolveAll();
    alice.choose(true);
    expect([giant.zone, giant.faceDown]).toEqual(["battlefield", false]);
  });

  game("724.1a: of two Mindslavers on one player, the later works", ({ game, alice, bob, has }) => {
    const [[hers], [his]] = [has(alice, "Mindslaver"), has(bob, "Mindslaver")];
    bob.activate(his, { targets: [bob] });
    game.resolve();
    alice.activate(hers, { targets: [bob] });
    game.advanceTo("upkeep", bob);
    bob.cast(bob.put("hand", "Shock"));
    expectIllegal(() => bob.choose(alice));
    alice.choose(bob);
    game.resolve();
    expect(bob.life).toBe(18);
  });

  game("Goblin Surveyor has its graveyard ability only at max speed", ({ alice }) => {
    expectIllegal(() => alice.activate(alice.put("graveyard", "Goblin Surveyor")), "602.1");
  });

  game("a spell that Torrential Gearhulk casts can still be returned to the hand", ({ game, alice, bob, casts }) => {
    const opt = alice.put("graveyard", "Opt");
    casts(alice, "Torrential Gearhulk");
    game.resolve();
    game.resolve();
    alice.choose(true);
    casts(bob, "Remand", { targets: [opt] });
    game.resolveAll();
    expect(opt.zone).toBe("hand");
  });
});
