/** Boards that are easy to get wrong, with the real cards. */

import { describe, it } from "vitest";
import { expect, expectIllegal } from "./index.ts";
import { noCardData, play } from "./testing/play.ts";

describe.skipIf(noCardData)("hard boards", () => {
  it("Fellwar Stone facing basic lands under Hall of Gemstone makes only the chosen color", () => {
    play(({ game, alice, bob }) => {
      bob.put("battlefield", "Forest");
      bob.put("battlefield", "Island");
      alice.put("battlefield", "Hall of Gemstone");
      const stone = alice.put("battlefield", "Fellwar Stone");
      game.advanceTo("upkeep", bob);
      game.resolve();
      bob.choose("R");
      alice.activate(stone);
      expect(alice.manaPool).toBe("{R}");
    });
  });

  it("Reflecting Pool has six types with Cascading Cataracts, and five with Mana Confluence", () => {
    play(({ alice, bob }) => {
      alice.put("battlefield", "Cascading Cataracts");
      bob.put("battlefield", "Mana Confluence");
      expect(alice.put("battlefield", "Reflecting Pool").couldProduce()).toEqual(["W", "U", "B", "R", "G", "C"]);
      expect(bob.put("battlefield", "Reflecting Pool").couldProduce()).toEqual(["W", "U", "B", "R", "G"]);
    });
  });

  it("a Forest under Mana Reflection and Nyxbloom Ancient makes six, unasked", () => {
    play(({ alice }) => {
      alice.put("battlefield", "Mana Reflection");
      alice.put("battlefield", "Nyxbloom Ancient");
      alice.activate(alice.put("battlefield", "Forest"));
      expect(alice.manaPool).toBe("{G}".repeat(6));
    });
  });

  it.each([
    ["Contamination", "{B}{B}"],
    ["Mana Reflection", "{B}"],
  ])("a Forest under Mana Reflection and Contamination, with %s first, makes %s", (first, mana) => {
    play(({ game, alice }) => {
      alice.put("battlefield", "Mana Reflection");
      alice.put("battlefield", "Contamination");
      const forest = alice.put("battlefield", "Forest");
      expect(forest.couldProduce()).toEqual(["B"]);
      expect(game.question).toBe(undefined);
      alice.activate(forest);
      alice.choose(alice.card(first));
      expect(alice.manaPool).toBe(mana);
    });
  });

  it("Mana Flare adds its mana at once", () => {
    play(({ game, alice, bob }) => {
      bob.put("battlefield", "Mana Flare");
      alice.activate(alice.put("battlefield", "Forest"));
      expect([alice.manaPool, game.stack.length]).toEqual(["{G}{G}", 0]);
    });
  });

  it("Fertile Ground doesn't trigger on a Gaea's Cradle that makes nothing", () => {
    play(({ alice }) => {
      const cradle = alice.put("battlefield", "Gaea's Cradle");
      alice.put("battlefield", "Fertile Ground", { attachedTo: cradle });
      alice.activate(cradle);
      expect([alice.manaPool, cradle.tapped]).toEqual(["", true]);
    });
  });

  it("Broodlord with X = 2 enters with two counters and distributes two", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const bears = alice.put("battlefield", "Grizzly Bears");
      const broodlord = alice.put("hand", "Broodlord");
      alice.cast(broodlord, { x: 2 });
      game.resolveAll();
      alice.choose([bears]);
      expect([broodlord.counters("+1/+1"), bears.counters("+1/+1")]).toEqual([2, 2]);
    });
  });

  it("a new, tapped Pili-Pala pays {Q} only with Thousand-Year Elixir", () => {
    play(({ alice }) => {
      const pili = alice.put("battlefield", "Pili-Pala", { tapped: true, summoningSick: true });
      alice.addMana("{C}{C}");
      expectIllegal(() => alice.activate(pili), "302.6");
      alice.put("battlefield", "Thousand-Year Elixir");
      alice.activate(pili);
      alice.choose("U");
      expect([alice.manaPool, pili.tapped]).toEqual(["{U}", false]);
    });
  });

  it("a tapped Pili-Pala can't untap itself to be tapped for Springleaf Drum", () => {
    play(({ alice }) => {
      const pili = alice.put("battlefield", "Pili-Pala", { tapped: true });
      alice.put("battlefield", "Springleaf Drum");
      alice.addMana("{C}");
      expectIllegal(() => alice.activate(pili));
    });
  });

  it("an untapped creature with Umbral Mantle can't pay {Q}", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const bears = alice.put("battlefield", "Grizzly Bears");
      alice.put("battlefield", "Umbral Mantle", { attachedTo: bears });
      expectIllegal(() => alice.activate(bears), "107.6");
    });
  });

  it("Mycosynth Lattice, March of the Machines, then Humility make every permanent 1/1", () => {
    play(({ game, alice }) => {
      const all = ["Mycosynth Lattice", "March of the Machines", "Humility", "Forest"].map((name) =>
        alice.put("battlefield", name),
      );
      game.resolveAll();
      for (const card of all) expect([card.zone, card.power, card.toughness]).toEqual(["battlefield", 1, 1]);
    });
  });

  it("Dark Depths played under Magus of the Moon is a Mountain with no counters", () => {
    play(({ game, alice, bob }) => {
      bob.put("battlefield", "Magus of the Moon");
      const depths = alice.put("hand", "Dark Depths");
      alice.play(depths);
      game.resolveAll();
      expect([depths.is("Mountain"), depths.counters("ice")]).toEqual([true, 0]);
      expect(alice.cards("battlefield")).toEqual(["Dark Depths"]);
    });
  });

  it.each([
    ["Urborg, Tomb of Yawgmoth", "Blood Moon"],
    ["Blood Moon", "Urborg, Tomb of Yawgmoth"],
  ])("%s, then %s, makes no land a Swamp", (first, second) => {
    play(({ alice }) => {
      for (const name of ["Forest", first, second]) alice.put("battlefield", name);
      expect(["Forest", "Urborg, Tomb of Yawgmoth"].map((name) => alice.card(name).is("Swamp"))).toEqual([
        false,
        false,
      ]);
    });
  });
});
