/** Real cards whose first reading or playing was wrong. */

import { describe, it, expect as verify } from "vitest";
import { expect } from "./index.ts";
import { noCardData, play, run } from "./testing/play.ts";

describe.skipIf(noCardData)("audited cards", () => {
  it("never reads 'sacrifice it' as sacrificing any target", () => {
    verify(run(({ alice }) => void alice.put("hand", "Burn Together")).status).toBe("unsupported");
  });

  it("lets Lightning Phoenix count damage to an opponent who has left", () => {
    play(
      ({ game, alice, bob }) => {
        game.supplyMana();
        bob.life = 3;
        alice.put("graveyard", "Lightning Phoenix");
        alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
        game.advanceTo("end");
        expect([bob.lost, game.stack.length]).toEqual([true, 1]);
      },
      { players: 3 },
    );
  });

  it.each(["Hushbringer", "Teysa Karlov"])("has Mayhem Devil trigger once for a sacrifice under %s", (name) => {
    play(({ game, alice, bob }) => {
      for (const card of [name, "Mayhem Devil"]) alice.put("battlefield", card);
      alice.activate(alice.put("battlefield", "Mogg Fanatic"), { targets: [bob] });
      alice.choose(bob);
      game.resolveAll();
      expect(bob.life).toBe(18);
    });
  });

  it("has Perplexing Chimera trade itself for a spell", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      const [chimera, giant] = [bob.put("battlefield", "Perplexing Chimera"), alice.put("hand", "Hill Giant")];
      alice.cast(giant);
      game.resolveAll();
      bob.choose(true);
      while (game.question) bob.choose(false);
      expect([chimera.controller, giant.controller, giant.zone]).toEqual([alice, bob, "battlefield"]);
    });
  });

  it("has Inalla's eminence do nothing once she has changed zones", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const inalla = alice.put("battlefield", "Inalla, Archmage Ritualist");
      alice.cast(alice.put("hand", "Fugitive Wizard"));
      game.resolve();
      alice.cast(alice.put("hand", "Murder"), { targets: [inalla] });
      game.resolveAll();
      expect(game.question).toBe(undefined);
    });
  });

  it("has Rhuk take the Equipment that a dead creature wore", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const [rhuk, bears] = ["Rhuk, Hexgold Nabber", "Grizzly Bears"].map((name) => alice.put("battlefield", name));
      const blade = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
      alice.cast(alice.put("hand", "Murder"), { targets: [bears] });
      game.resolveAll();
      alice.choose(true);
      expect(blade.attachedTo).toBe(rhuk);
    });
  });

  it.each([
    ["Forest", "battlefield"],
    ["Island", "graveyard"],
  ])("with a %s, leaves Old-Growth Troll in this zone: %s", (land, zone) => {
    play(({ game, alice }) => {
      game.supplyMana();
      const [troll] = ["Old-Growth Troll", land].map((name) => alice.put("battlefield", name));
      alice.cast(alice.put("hand", "Murder"), { targets: [troll] });
      game.resolveAll();
      expect([troll.zone, troll.attachedTo?.name]).toEqual([zone, land === "Forest" ? land : undefined]);
    });
  });

  it("has the caster of Prologue to Phyresis put the poison counter", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      alice.put("battlefield", "Vorinclex, Monstrous Raider");
      alice.cast(alice.put("hand", "Prologue to Phyresis"));
      game.resolveAll();
      expect(bob.counters("poison")).toBe(2);
    });
  });

  it("has Killing Wave's sacrifices seen together", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      alice.put("battlefield", "Zulaport Cutthroat");
      alice.put("battlefield", "Grizzly Bears");
      alice.cast(alice.put("hand", "Killing Wave"), { x: 21 });
      game.resolveAll();
      expect(bob.life).toBe(18);
    });
  });

  it("gives Altered Ego its spell's X counters only if it copies something", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const [lone, second] = [0, 1].map(() => alice.put("hand", "Altered Ego"));
      alice.cast(lone, { x: 2 });
      game.resolve();
      alice.choose(true);
      alice.put("battlefield", "Grizzly Bears");
      alice.cast(second, { x: 2 });
      game.resolve();
      alice.choose(true);
      expect([lone.zone, second.power]).toEqual(["graveyard", 4]);
    });
  });

  it("triggers Gauntlet of Power only for the chosen color", () => {
    play(({ alice }) => {
      alice.put("battlefield", "Gauntlet of Power");
      alice.choose("G");
      for (const land of ["Forest", "Island"]) alice.activate(alice.put("battlefield", land));
      expect(alice.manaPool).toBe("{U}{G}{G}");
    });
  });

  it("800.4m: keeps the effect of a player who has left until their turn would have begun", () => {
    play(({ game, alice, bob, carol }) => {
      game.supplyMana();
      const giant = bob.put("battlefield", "Colossal Dreadmaw");
      alice.activate(alice.put("battlefield", "Mu Yanling, Celestial Wind"), { ability: 0, targets: [giant] });
      game.resolve();
      alice.life = 0;
      game.advanceTo("end", carol);
      expect(giant.power).toBe(1);
      game.advanceTo("upkeep", bob);
      expect(giant.power).toBe(6);
    });
  });

  it("has Xantcha enter under an opponent's control", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      const xantcha = alice.put("hand", "Xantcha, Sleeper Agent");
      alice.cast(xantcha);
      game.resolve();
      expect(xantcha.controller).toBe(bob);
    });
  });

  it("triggers on a player losing the game", () => {
    play(
      ({ game, alice, bob }) => {
        const demon = alice.put("battlefield", "Withengar Unbound");
        bob.life = 0;
        game.resolveAll();
        expect(demon.counters("+1/+1")).toBe(13);
      },
      { players: 3 },
    );
  });

  it("takes a color for 'the color of your choice'", () => {
    play(({ game, alice }) => {
      const mongrel = alice.put("battlefield", "Wild Mongrel");
      alice.put("hand", "Island");
      alice.activate(mongrel);
      game.resolve();
      alice.choose("W");
      expect(mongrel.colors).toEqual(["W"]);
    });
  });
});
