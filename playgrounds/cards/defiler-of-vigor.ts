import { expect, scenario } from "judgecall";

export const about = "Defiler of Vigor";

export const notPhyrexianMana = scenario(({ game, alice }) => {
  alice.put("battlefield", "Defiler of Vigor");
  alice.put("battlefield", "Rage Extractor");
  const elves = alice.put("hand", "Llanowar Elves");

  alice.cast(elves);
  expect([elves.zone, alice.life], "Alice casts the Elves for 2 life and no mana").toEqual(["stack", 18]);
  expect(
    game.stack.map((item) => item.source.name),
    "The Defiler triggers, but Rage Extractor doesn't",
  ).toEqual(["Defiler of Vigor", "Llanowar Elves"]);
});

export const onlyOnce = scenario(({ alice }) => {
  alice.put("battlefield", "Defiler of Vigor");
  const baloth = alice.put("hand", "Leatherback Baloth");

  alice.addMana("{G}");
  expect(alice.canCast(baloth), "One {G} and life can't pay the Baloth's {G}{G}{G}").toBe(false);
  alice.addMana("{G}");
  alice.cast(baloth);
  expect([baloth.zone, alice.life, alice.manaPool], "Alice casts it for 2 life and {G}{G}").toEqual(["stack", 18, ""]);
});
