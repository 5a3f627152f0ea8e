import { expect, scenario } from "judgecall";

export const about = "Mana Reflection";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mana Reflection");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const druid = alice.put("battlefield", "Heritage Druid");
  alice.put("battlefield", "Elvish Warrior");
  alice.put("battlefield", "Elvish Visionary");
  const pili = alice.put("battlefield", "Pili-Pala", { tapped: true });
  const shaman = alice.put("battlefield", "Deathrite Shaman", { tapped: true });
  const wastes = bob.put("graveyard", "Wastes");

  alice.activate(elves);
  expect(alice.manaPool, "Llanowar Elves has a mana ability with {T}, so it is doubled").toBe("{G}{G}");

  alice.activate(pili);
  alice.choose("U");
  expect(alice.manaPool, "Pili-Pala untaps for its mana, which isn't doubled").toBe("{U}");

  alice.activate(druid);
  expect(alice.manaPool, "Heritage Druid taps Elves without the {T} symbol, and makes only three").toBe("{U}{G}{G}{G}");

  game.advanceTo("upkeep", alice);
  alice.activate(shaman, { ability: 0, targets: [wastes] });
  game.resolve();
  alice.choose("B");
  expect(alice.manaPool, "Deathrite Shaman has {T} but no mana ability, and makes only one").toBe("{B}");
});
