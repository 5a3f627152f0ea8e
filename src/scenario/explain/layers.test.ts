import { expect, test } from "vitest";
import { explained, invent } from "../testing/explained.ts";

function inspected(name: string, script): string[] {
  const { layers, remarks = [] } = explained(script).objects.findLast((object) => object.name === name);
  return [...layers.slice(1).map((layer) => ({ ...layer, text: `${layer.source} ${layer.text}` })), ...remarks].map(
    ({ text, rule }) => `${text} ${rule}`,
  );
}

test("a Saga under Blood Moon has lost its chapters, and stays", () => {
  const told = inspected("Urza's Saga", ({ alice, bob }) => {
    alice.put("battlefield", "Urza's Saga");
    bob.put("battlefield", "Blood Moon");
  });
  expect(told).toEqual([
    "Blood Moon makes it a Mountain, so it loses its own abilities 305.7",
    "Because of Blood Moon, it has lost its chapter abilities. 305.7",
    expect.stringMatching(/^It stays on the battlefield.* 715\.4$/),
    expect.stringMatching(/no lore counter.* 715\.3c$/),
  ]);
});

test.each([
  ["Blood Moon", "Urborg, Tomb of Yawgmoth"],
  ["Urborg, Tomb of Yawgmoth", "Blood Moon"],
])("Urborg's effect is gone by dependency, with %s first", (...names) => {
  const told = inspected("Urborg, Tomb of Yawgmoth", ({ alice }) => {
    for (const name of names) alice.put("battlefield", name);
  });
  expect(told.at(-1)).toMatch(/^Its own effect is gone, whichever came first.*Blood Moon.* 613\.8a$/);
});

test("of a creature that loses its abilities, an effect on types goes on, and a bonus ends", () => {
  const told = inspected("Lord", ({ alice }) => {
    invent(alice, "battlefield", ["Lord", "Creature — Elf", "All lands are Islands.\nOther Elves get +1/+1."]);
    invent(alice, "battlefield", ["Meekness", "Enchantment", "All creatures lose all abilities."]);
  });
  expect(told.slice(-2)).toEqual([
    expect.stringMatching(/still applies.* 613\.6$/),
    expect.stringMatching(/is gone.* 604\.2$/),
  ]);
});

test("counters are told with the size that they lead to", () => {
  const script = ({ alice }) => invent(alice, "battlefield", ["Bear", "Creature — Bear"], { counters: { "+1/+1": 2 } });
  expect(inspected("Bear", script)).toEqual(["Having +1/+1 counters gives it +2/+2, which makes it 4/4 613.4c"]);
});
