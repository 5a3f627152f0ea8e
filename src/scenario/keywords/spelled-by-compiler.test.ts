import { describe, test } from "vitest";
import { defineCard, expect, expectIllegal } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";

function spell(name: string, text: string, manaCost = "{0}") {
  defineCard({ name, manaCost, typeLine: "Instant", text });
  return name;
}

function creature(name: string, size: number, text = "", typeLine = "Creature — Elf") {
  defineCard({ name, manaCost: "{7}", typeLine, power: String(size), toughness: String(size), text });
  return name;
}

describe("keywords that the compiler spells out", () => {
  test("an earthbent land is a creature until it dies, and comes back tapped (701.66a)", () => {
    play(({ game, alice }) => {
      const land = alice.put("battlefield", "Forest");
      alice.cast(alice.put("hand", spell("Heave", "Earthbend 3.")), { targets: [land] });
      game.resolveAll();
      expect([land.power, land.has("haste"), land.is("land")]).toEqual([3, true, true]);
      alice.cast(alice.put("hand", spell("Crush", "Destroy target creature.")), { targets: [land] });
      game.resolveAll();
      expect([land.zone, land.tapped, land.is("creature")]).toEqual(["battlefield", true, false]);
    });
  });

  test("the owner of an airbent card may cast it for {2} (701.65a)", () => {
    play(({ game, alice, bob }) => {
      const elf = bob.put("battlefield", creature("Tall Elf", 2, "Flash"));
      alice.cast(alice.put("hand", spell("Gust", "Airbend target creature.")), { targets: [elf] });
      game.resolveAll();
      alice.addMana("{C}{C}");
      expectIllegal(() => alice.cast(elf));
      bob.addMana("{C}{C}");
      bob.cast(elf);
      game.resolveAll();
      expect(elf.zone).toBe("battlefield");
    });
  });

  test("blighting is a cost that needs a creature (701.68)", () => {
    play(({ game, alice }) => {
      const rot = alice.put(
        "hand",
        spell("Rot", "As an additional cost to cast this spell, blight 2.\nYou gain 7 life."),
      );
      expectIllegal(() => alice.cast(rot));
      const elf = alice.put("battlefield", creature("Tall Elf", 3));
      alice.cast(rot);
      game.resolveAll();
      expect([elf.power, alice.life]).toEqual([1, 27]);
    });
  });

  test("a permanent or a card in hand can be beheld (701.4a)", () => {
    for (const zone of ["battlefield", "hand"] as const) {
      play(({ game, alice }) => {
        const awe = alice.put(
          "hand",
          spell("Awe", "As an additional cost to cast this spell, behold an Elf.\nYou gain 7 life."),
        );
        expectIllegal(() => alice.cast(awe));
        const elf = alice.put(zone, creature("Tall Elf", 3));
        alice.cast(awe);
        game.resolveAll();
        expect([elf.zone, alice.life]).toEqual([zone, 27]);
      });
    }
  });

  test("what was beheld can be exiled by the same cost", () => {
    play(({ alice }) => {
      const elf = alice.put("hand", creature("Tall Elf", 3));
      const text = "As an additional cost to cast this spell, behold an Elf and exile it.\nYou gain 7 life.";
      alice.cast(alice.put("hand", spell("Banish", text)));
      expect(elf.zone).toBe("exile");
    });
  });

  test("recruiting makes a Soldier only for a nonland card (701.70a)", () => {
    for (const soldiers of [0, 1]) {
      play(({ game, alice }) => {
        alice.put("library", soldiers ? creature("Tall Elf", 3) : "Forest");
        alice.cast(alice.put("hand", spell("Muster", "Recruit.")));
        game.resolveAll();
        expect(alice.cards("battlefield").length).toBe(soldiers);
      });
    }
  });

  test("increment needs more mana than its power or toughness (702.191a)", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const elf = alice.put("battlefield", creature("Keen Elf", 1, "Increment"));
      const name = spell("Sip", "You gain 1 life.", "{2}");
      for (const _ of [1, 2]) {
        alice.cast(alice.put("hand", name));
        game.resolveAll();
      }
      expect(elf.power).toBe(2);
    });
  });

  test("teamwork taps creatures with enough power (702.194a)", () => {
    play(({ game, alice }) => {
      const elf = alice.put("battlefield", creature("Tall Elf", 3));
      const rally = spell("Rally", "Teamwork 3\nIf this spell was cast using teamwork, you gain 7 life.");
      alice.cast(alice.put("hand", rally), { paying: { teamwork: 1 } });
      game.resolveAll();
      expect([elf.tapped, alice.life]).toEqual([true, 27]);
    });
  });

  test("an infinity ability waits until its permanent is harnessed (702.186b)", () => {
    play(({ game, alice }) => {
      const elf = alice.put(
        "battlefield",
        creature("Old Elf", 1, "{0}: Harness this creature.\n∞ — This creature gets +7/+7."),
      );
      expect(elf.power).toBe(1);
      alice.activate(elf);
      game.resolveAll();
      expect(elf.power).toBe(8);
    });
  });
});

describe.skipIf(noCardData)("cards that a permanent has exiled", () => {
  test("are those exiled to cast it with delve", () => {
    play(({ game, alice }) => {
      for (const _ of [1, 2, 3, 4, 5]) alice.put("graveyard", "Opt");
      alice.addMana("{U}{U}");
      const regent = alice.put("hand", "Murktide Regent");
      alice.cast(regent);
      game.resolveAll();
      expect(regent.power).toBe(8);
    });
  });
});

describe.skipIf(noCardData)("a permission for each permanent type", () => {
  test("is used once each", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      alice.put("battlefield", "Muldrotha, the Gravetide");
      const [bears, giant, ring, land] = ["Grizzly Bears", "Hill Giant", "Sol Ring", "Forest"].map((name) =>
        alice.put("graveyard", name),
      );
      alice.play(land);
      for (const card of [bears, ring]) {
        alice.cast(card);
        game.resolveAll();
      }
      expectIllegal(() => alice.cast(giant));
      expect([bears.zone, ring.zone, land.zone]).toEqual(["battlefield", "battlefield", "battlefield"]);
    });
  });
});
