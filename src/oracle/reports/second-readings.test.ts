import { describe, expect, it } from "vitest";
import { CREATURE, effectsOf } from "../../../tests/support/instructions.ts";
import { abilitiesOf, invented } from "../../../tests/support/invented-cards.ts";
import { loadReference } from "../../reference/load.ts";
import { secondReadings } from "./readings.ts";
import { settlementOf } from "./settled.ts";

describe("second readings", () => {
  it("are found where a line could give another definition", () => {
    const [second] = secondReadings(invented("You may mill a card and draw a card.", "Sorcery"));
    expect(second?.card.faces[0].abilities).toMatchObject([{ effects: [{ do: "may" }, { do: "draw" }] }]);
    expect(secondReadings(invented("Mill a card and draw a card.", "Sorcery"))).toEqual([]);
  });

  const real = loadReference().cards;

  it.skipIf(real.length === 0)("are all settled on real cards (needs the synced data)", { timeout: 900_000 }, () => {
    const open = real.flatMap(secondReadings).filter(({ fork }) => !settlementOf(fork));
    expect(
      open.map(({ fork, line }) => `${fork}: ${line}`),
      "See `npm run coverage -- --ambiguous`",
    ).toEqual([]);
  });
});

describe("lines that only seem to have two readings", () => {
  it("702.29d: cycling or discarding is one event", () => {
    expect(abilitiesOf("Whenever you cycle or discard a card, scry 3.")).toMatchObject([
      { trigger: { on: [{ event: "move", how: "discard" }] } },
    ]);
  });

  it('the creatures in "can\'t block or be blocked by" are for both verbs', () => {
    const walls = { subtypes: ["Wall"] };
    expect(abilitiesOf("~ can't block or be blocked by Walls.")).toMatchObject([
      {
        changes: [
          { rule: "can't block", what: walls },
          { rule: "can't be blocked", by: walls },
        ],
      },
    ]);
  });

  it("a card is exiled from a graveyard with a counter, and doesn't have it there", () => {
    expect(effectsOf("Exile target Elf card from a graveyard with a moss counter on it.")).toMatchObject([
      { do: "move", to: "exile", counters: [{ counter: "moss", amount: 1 }] },
    ]);
  });

  it("106.6: mana for spells from a zone asks where they are cast from", () => {
    const only = { spells: { kind: "spell", ...CREATURE, castFrom: "exile" } };
    expect(effectsOf("Add {G}. Spend this mana only to cast creature spells from exile.")).toMatchObject([{ only }]);
  });

  it('205.1b: "still a land" reaches back over every predicate', () => {
    const [change] = effectsOf(
      "{1}: ~ becomes a 1/1 Elk creature until end of turn and can't block this turn. It's still a land.",
      "Land",
    );
    expect(change).toMatchObject({
      changes: [{ change: "add types" }, { change: "set stats" }, { rule: "can't block" }],
    });
  });

  it("an instruction after a trigger is not a second trigger event", () => {
    expect(
      effectsOf("Whenever you cast an Elf spell, you draw a card, gain 1 life, and scry 1.", "Enchantment"),
    ).toHaveLength(3);
  });
});
