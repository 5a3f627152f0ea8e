import { describe, expect, test } from "vitest";
import { abilitiesOf, invented, inventedFace, isRefused } from "../../../tests/support/invented-cards.ts";
import { loadReference } from "../../reference/load.ts";
import { compileCard } from "../compile.ts";
import { labelLength } from "../words/labels.ts";
import { splitWords } from "../words/tokens.ts";

const reference = loadReference();

describe("a face's frame", () => {
  test("the type line, colors and numbers are read", () => {
    expect(compileCard(invented("", "Legendary Artifact Creature — Time Lord Golem"))).toMatchObject({
      card: {
        faces: [
          {
            supertypes: ["legendary"],
            types: ["artifact", "creature"],
            subtypes: ["Time Lord", "Golem"],
            colors: ["G"],
            power: 2,
          },
        ],
      },
    });
  });

  test("a color indicator outranks the cost", () => {
    expect(compileCard(invented("", "Instant", { colorIndicator: ["R", "W"] }))).toMatchObject({
      card: { faces: [{ colors: ["W", "R"] }] },
    });
  });

  test.each(["Scheme", "Creature — Teapot", "Enchantment — Room", ""])("the type line %j is refused", (typeLine) => {
    expect(isRefused("", typeLine)).toBe(true);
  });

  test("an unknown layout, or a missing face, is refused", () => {
    expect(compileCard({ ...invented(""), layout: "meld" })).toEqual({ ok: false, unread: ["(meld layout)"] });
    expect(compileCard({ ...invented(""), layout: "transform" }).ok).toBe(false);
  });

  test("one unread face refuses the card", () => {
    const faces = [inventedFace("Flying"), inventedFace("Juggle twice.")];
    expect(compileCard({ name: "A // B", layout: "modal_dfc", faces })).toEqual({
      ok: false,
      unread: ["Juggle twice"],
    });
  });

  test("a star needs an ability that defines it (604.3)", () => {
    const star = { power: "*", toughness: "1+*" };
    const text =
      "~'s power is equal to the number of Caves you control and its toughness is equal to that number plus 1.";
    expect(abilitiesOf(text, "Creature — Ooze", star)).toMatchObject([
      { defining: true, changes: [{ toughness: { amount: "sum" } }] },
    ]);
    expect(isRefused("~'s power is equal to the number of Caves you control.", "Creature — Ooze", star)).toBe(true);
  });

  test("a granted ability defines nothing (604.3a)", () => {
    const text = `Enchanted creature has "This creature's power is equal to your life total."`;
    expect(JSON.stringify(abilitiesOf(text, "Enchantment — Aura"))).not.toContain("defining");
  });
});

describe("labels", () => {
  test("ability words and flavor words mean nothing (207.2c, 207.2d)", () => {
    const plain = abilitiesOf("When ~ dies, scry 3.");
    expect(abilitiesOf("Morbid — When ~ dies, scry 3.")).toEqual(plain);
    expect(abilitiesOf("Last Look Around — When ~ dies, scry 3.")).toEqual(plain);
  });

  test("boast and exhaust restrict the ability (702.142a, 702.177a)", () => {
    expect(abilitiesOf("Boast — {3}: Scry 3.")).toMatchObject([
      { limit: { times: 1, per: "turn" }, if: { filter: { history: { event: "attack" } } } },
    ]);
    expect(abilitiesOf("Exhaust — {3}: Scry 3.")).toMatchObject([{ limit: { times: 1, per: "game" } }]);
  });

  test("an unknown keyword's cost is not taken for an instruction", () => {
    expect(isRefused("Tiptoe—Discard a card.", "Sorcery")).toBe(true);
  });

  test.skipIf(!reference.edition)(
    "no keyword that the rules write with a dash passes for a flavor word (needs the synced data)",
    () => {
      const rules =
        reference.edition?.chapters.flatMap(({ sections }) => sections.flatMap((section) => section.rules)) ?? [];
      const labels = rules.flatMap(({ text }) => [...text.matchAll(/“([A-Z][a-z -]+) — \[/g)].map((found) => found[1]));
      expect(labels).toContain("Boast");
      expect(labels.filter((label) => labelLength(splitWords(`${label} — Scry 1.`)) > 0)).toEqual([]);
    },
  );
});

describe("lines that govern others", () => {
  test("a level band sets the size and gives the abilities below it (711.2a)", () => {
    const [, size, reach] = abilitiesOf("Level up {G}\nLEVEL 2-4\n3/5\nReach\nLEVEL 5+\n6/6");
    const band = {
      test: "and",
      of: [
        { op: ">=", right: 2 },
        { op: "<=", right: 4 },
      ],
    };
    expect(size).toMatchObject({ if: band, changes: [{ change: "set stats", power: 3, toughness: 5 }] });
    expect(reach).toMatchObject({ if: band, changes: [{ abilities: [{ keyword: "reach" }] }] });
  });

  test("a Class gains its levels in order, as a sorcery (717.2a)", () => {
    const [, , third] = abilitiesOf("{G}: Level 2\nElves you control have reach.\n{4}: Level 3", "Enchantment — Class");
    expect(third).toMatchObject({
      timing: "sorcery",
      if: { of: [{ test: "not", of: { filter: { mark: "level 3" } } }, { filter: { mark: "level 2" } }] },
    });
  });

  test("a station card has its size only from its last band (722.2b, 722.2c)", () => {
    const result = compileCard(
      invented("Station\nSTATION 6+\nReach", "Artifact — Spacecraft", { power: "4", toughness: "7" }),
    );
    const face = result.ok ? result.card.faces[0] : undefined;
    expect(face?.power).toBeUndefined();
    expect(face?.abilities[1]).toMatchObject({
      if: { right: 6 },
      changes: [{ types: ["creature"] }, { power: 4, toughness: 7 }],
    });
  });

  test("chapters are a Saga's alone (715.2)", () => {
    expect(abilitiesOf("I, III — Scry 3.", "Enchantment — Saga")).toMatchObject([{ trigger: { chapters: [1, 3] } }]);
    expect(isRefused("I, III — Scry 3.", "Enchantment")).toBe(true);
  });
});

describe("instants and sorceries", () => {
  test("the instructions are one ability, and other abilities stand beside it", () => {
    const text =
      "As an additional cost to cast this spell, sacrifice an Elf.\nYou gain life equal to the sacrificed creature's power.\nScry 3.\nCycling {5}";
    const [cost, spell, cycling] = abilitiesOf(text, "Sorcery");
    expect(cost).toMatchObject({ kind: "extra cost", cost: { actions: [{ do: "sacrifice", as: "a" }] } });
    expect(spell).toMatchObject({ kind: "spell", effects: [{ amount: { of: { name: "a" } } }, { action: "scry" }] });
    expect(cycling).toMatchObject({ keyword: "cycling" });
  });

  test("an overloaded spell has no target (702.96b)", () => {
    const paid = { filter: { paid: "overload" } };
    expect(abilitiesOf("Tap target Wall.\nOverload {5}", "Instant")[0]).toMatchObject({
      targets: [{ if: { test: "not", of: paid } }],
      effects: [{ condition: paid, then: [{ what: { ref: "all" } }], otherwise: [{ what: { ref: "target" } }] }],
    });
  });

  test("a cloven spell targets without the bracketed words (702.148a)", () => {
    expect(abilitiesOf("Cleave {5}\nTap target [blue] Wall.", "Instant")[1]).toMatchObject({
      targets: [{ objects: { colors: ["U"] } }, { objects: { subtypes: ["Wall"] } }],
      effects: [{ then: [{ what: { index: 1 } }], otherwise: [{ what: { index: 0 } }] }],
    });
  });
});

describe("choices (607.2d)", () => {
  test("the chosen type is of the kind that was chosen", () => {
    const text = "As ~ enters, choose artifact or sorcery.\nSpells of the chosen type cost {4} more to cast.";
    expect(abilitiesOf(text)[1]).toMatchObject({ affects: { filter: { chosen: "card type" } } });
  });

  test("a choice that nothing makes refuses the card", () => {
    expect(compileCard(invented("Creatures of the chosen color have reach."))).toEqual({
      ok: false,
      unread: ["the chosen color"],
    });
  });
});

describe("sticker sheets", () => {
  test("a sheet has three names, three pictures, and what its text lists", () => {
    const text = "{TK}{TK} — Reach\n{TK}{TK}{TK} — Juggle twice.\n{TK} — 1/7\n{TK}{TK} — 8/2";
    const faces = [{ name: "Damp Sea Cow Parade", manaCost: "", typeLine: "Stickers", text }];
    const result = compileCard({ name: "Damp Sea Cow Parade", layout: "normal", faces });
    expect(result.ok && result.card.stickers).toEqual([
      ...["Damp", "Sea Cow", "Parade"].map((words) => ({ kind: "name", words })),
      ...Array(3).fill({ kind: "art" }),
      { kind: "ability", tickets: 2, abilities: [{ kind: "keyword", keyword: "reach" }] },
      { kind: "unread", tickets: 3, unread: ["Juggle twice"] },
      { kind: "stats", tickets: 1, power: 1, toughness: 7 },
      { kind: "stats", tickets: 2, power: 8, toughness: 2 },
    ]);
  });

  const sheets = reference.cards.filter((card) => card.tournament && card.faces[0]?.typeLine === "Stickers");
  test.skipIf(sheets.length === 0)("every real sheet has ten stickers (needs the synced data)", () => {
    const sizes = sheets.map(compileCard).map((result) => result.ok && result.card.stickers?.length);
    expect(sizes).toEqual(sheets.map(() => 10));
  });
});
