/** Things that happen at the same time, and the choices that come of it. */

import { describe, it } from "vitest";
import { defineCard, expect } from "./index.ts";
import { noCardData, play } from "./testing/play.ts";

describe.skipIf(noCardData)("simultaneous events", () => {
  const replenish = (alice, ...names) => {
    const cards = names.map((name) => alice.put("graveyard", name));
    alice.cast(alice.put("hand", "Replenish"));
    return cards;
  };

  it.each([
    ["Humility", 4],
    ["Opalescence", 1],
  ])("613.7m: with %s first, Humility is %i in power", (first, power) => {
    play(({ game, alice }) => {
      game.supplyMana();
      const [humility] = replenish(alice, "Humility", "Opalescence");
      game.resolve();
      alice.choose([first]);
      expect(humility.power).toBe(power);
    });
  });

  it("613.7m: asks nothing where the order can't matter", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      replenish(alice, "Glorious Anthem", "Humility");
      game.resolve();
      expect(game.question).toBe(undefined);
    });
  });

  it("704.5k: world permanents that enter together all go", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      for (const name of ["Dawn", "Dusk"]) defineCard({ name, manaCost: "{1}", typeLine: "World Enchantment" });
      replenish(alice, "Dawn", "Dusk");
      game.resolve();
      expect(alice.cards("battlefield")).toEqual([]);
    });
  });

  it("704.5z: of two Roles that enter together, their controller keeps either", () => {
    for (const kept of ["Sage", "Fool"])
      play(({ game, alice }) => {
        game.supplyMana();
        for (const name of ["Sage", "Fool"])
          defineCard({ name, manaCost: "{1}", typeLine: "Enchantment — Aura Role", text: "Enchant creature" });
        alice.put("battlefield", "Grizzly Bears");
        replenish(alice, "Sage", "Fool");
        game.resolve();
        alice.choose([kept === "Sage" ? "Fool" : "Sage", kept]);
        expect(alice.cards("battlefield")).toEqual(["Grizzly Bears", kept]);
      });
  });

  it.each(["graveyard", "exile"])(
    "400.6: Exquisite Archangel, dying as it saves its controller, goes to the %s",
    (zone) => {
      play(({ game, alice }) => {
        game.supplyMana();
        alice.life = 5;
        const angel = alice.put("battlefield", "Exquisite Archangel");
        alice.cast(alice.put("hand", "Hurricane"), { x: 5 });
        game.resolve();
        alice.choose(zone);
        expect([angel.zone, alice.life]).toEqual([zone, 20]);
      });
    },
  );

  it("101.4: what each player may put onto the battlefield enters together", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      const wardens = [alice, bob].map((player) => player.put("hand", "Soul Warden"));
      alice.cast(alice.put("hand", "Show and Tell"));
      game.resolveAll();
      alice.choose(true);
      expect(wardens[0].zone).toBe("hand");
      bob.choose(true);
      expect([alice.life, bob.life]).toEqual([21, 21]);
    });
  });

  it("101.4: those who don't pay sacrifice together", () => {
    play(({ game, alice, bob, carol }) => {
      bob.put("battlefield", "Zulaport Cutthroat");
      carol.put("battlefield", "Blood Artist");
      alice.addMana("{U}{U}{U}");
      alice.cast(alice.put("hand", "Rishadan Cutpurse"));
      game.resolve();
      game.resolve();
      while (game.question) carol.choose(game.question.options[0]);
      expect(game.stack.length).toBe(3);
    });
  });

  it("615.8: 'the next time' covers all the damage dealt at that time", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      defineCard({
        name: "Parry",
        manaCost: "{W}",
        typeLine: "Instant",
        text: "The next time damage would be dealt to target creature this turn, prevent that damage.",
      });
      const giant = alice.put("battlefield", "Hill Giant");
      alice.cast(alice.put("hand", "Parry"), { targets: [giant] });
      const walls = [0, 1].map(() => bob.put("battlefield", "Llanowar Elves"));
      alice.attack(giant);
      bob.block(...walls.map((wall) => [wall, giant]));
      game.advanceTo("end of combat");
      alice.choose([
        [walls[0], 1],
        [walls[1], 2],
      ]);
      expect(giant.damage).toBe(0);
      alice.cast(alice.put("hand", "Shock"), { targets: [giant] });
      game.resolve();
      expect(giant.damage).toBe(2);
    });
  });
});
