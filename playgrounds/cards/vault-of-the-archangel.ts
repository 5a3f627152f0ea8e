import { expect, scenario } from "judgecall";

export const about = "Vault of the Archangel";

export const redundant = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Vault of the Archangel");
  const nighthawk = alice.put("battlefield", "Vampire Nighthawk");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");
  bob.put("battlefield", "Hyena Umbra", { attachedTo: angel });

  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  expect(bears.has("lifelink"), "The Vault gives Alice's creatures its two abilities").toBe(true);
  nighthawk.dealDamage(angel, 2);
  expect(alice.life, "The Nighthawk has lifelink twice, but 2 damage gains just 2 life").toBe(22);
  expect(
    [angel.zone, bob.cards("graveyard")],
    "Its two deathtouches destroy only once, so the Umbra saves the Angel",
  ).toEqual(["battlefield", ["Hyena Umbra"]]);
});

export const onlyThoseThere = scenario(({ game, alice }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Vault of the Archangel");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect([bears.has("deathtouch"), bears.has("lifelink")], "The Bears have deathtouch and lifelink").toEqual([
    true,
    true,
  ]);
  expect([giant.has("deathtouch"), giant.has("lifelink")], "The Giant, which comes later, has neither").toEqual([
    false,
    false,
  ]);
});
