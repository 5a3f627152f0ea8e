import { describe, expect, it } from "vitest";
import { bodyOf } from "../../../../tests/support/instructions.ts";
import { abilitiesOf } from "../../../../tests/support/invented-cards.ts";

describe("alternatives", () => {
  const filterOf = (words: string) => bodyOf(`Exile target ${words}.`).targets?.[0]?.objects;

  it("share a spell type", () => {
    expect(filterOf("Arcane instant or sorcery spell")?.anyOf?.map((one) => one.subtypes)).toEqual([
      ["Arcane"],
      ["Arcane"],
    ]);
  });

  it("don't share an adjective that would leave the second nothing to add", () => {
    expect(filterOf("tapped creature or land creature")).toEqual({
      anyOf: [{ status: ["tapped"], types: ["creature"] }, { types: ["land", "creature"] }],
    });
  });

  it("of cost each keep their {T}", () => {
    const cost = { tap: true, oneOf: [{ mana: "{7}" }, { mana: "{G}{G}" }] };
    expect(abilitiesOf("{7}, {T} or {G}{G}, {T}: Scry 7.")).toMatchObject([{ cost }]);
  });
});
