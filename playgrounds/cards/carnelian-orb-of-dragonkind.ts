import { expect, scenario } from "judgecall";

export const about = "Carnelian Orb of Dragonkind";

export const tokenSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const orb = alice.put("battlefield", "Carnelian Orb of Dragonkind");
  const whelp = alice.put("battlefield", "Dragon Whelp");

  alice.activate(orb);
  alice.activate(whelp);
  expect(alice.manaPool, "The Orb's mana pays for an activated ability").toBe("");
  game.resolveAll();
  orb.untap();
  alice.activate(orb);
  alice.cast(alice.put("hand", "Death by Dragons"), { targets: [bob] });
  expect(alice.manaPool, "It also pays for a sorcery").toBe("");
  game.resolveAll();
  expect(alice.card("Dragon Token").has("haste"), "The Dragon that the sorcery creates has no haste").toBe(false);
});

export const anyPartOfTheCost = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Carnelian Orb of Dragonkind");
  const second = alice.put("battlefield", "Carnelian Orb of Dragonkind");
  const verix = alice.put("hand", "Verix Bladewing");
  const dragon = alice.put("hand", "Shivan Dragon");

  alice.addMana("{R}{R}{R}{R}{R}{R}");
  alice.activate(first);
  alice.cast(verix, { kicked: true });
  game.resolveAll();
  expect(verix.has("haste"), "The Orb supplies the seventh mana for a kicked Verix, who gains haste").toBe(true);
  alice.put("battlefield", "Fist of Suns");
  alice.addMana("{W}{U}{B}{G}");
  alice.activate(second);
  alice.cast(dragon);
  game.resolveAll();
  expect(dragon.has("haste"), "It supplies the red for Fist of Suns' cost, and Shivan Dragon gains haste").toBe(true);
});

export const dragonLater = scenario(({ game, alice }) => {
  const orb = alice.put("battlefield", "Carnelian Orb of Dragonkind");
  const goblin = alice.put("hand", "Mons's Goblin Raiders");

  alice.activate(orb);
  alice.cast(goblin);
  game.resolveAll();
  alice.put("battlefield", "Maskwood Nexus");
  expect(
    [goblin.is("Dragon"), goblin.has("haste")],
    "The Goblin that the Orb paid for becomes a Dragon, without haste",
  ).toEqual([true, false]);
});
