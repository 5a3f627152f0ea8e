import { count, expect, size, test } from "../testing/kit.ts";

test("603.10a example: a permanent sees the deaths that happen as it leaves", ({ game, alice, bob }) => {
  const urn = alice.permanent("Artifact", "Whenever a creature dies, you gain 1 life.");
  alice.creature("1/1");
  bob.creature("1/1");
  bob.cast(bob.spell("Destroy all artifacts, creatures, and enchantments."));
  game.resolve();
  game.resolveAll();
  expect([urn.zone, alice.life]).toEqual(["graveyard", 22]);
});

test("Massacre Girl's deaths chain", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Llanowar Elves");
  bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const dreadmaw = bob.put("battlefield", "Colossal Dreadmaw");
  const girl = alice.castAndResolve("Massacre Girl");
  expect([giant.zone, size(dreadmaw), size(girl)]).toEqual(["graveyard", "2/2", "4/4"]);
});

test("Syr Konrad sees mills, deaths beside his own and cards leaving", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Syr Konrad, the Grim");
  alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Thought Scour", { targets: [alice] });
  expect(bob.life).toBe(19);
  alice.castAndResolve("Raise Dead", { targets: [alice.card("Grizzly Bears")] });
  expect(bob.life).toBe(18);
  bob.put("battlefield", "Hill Giant");
  alice.castAndResolve("Wrath of God");
  expect(bob.life).toBe(17);
});

test("Grave Pact takes one for each death", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grave Pact");
  alice.put("battlefield", "Llanowar Elves");
  alice.put("battlefield", "Llanowar Elves");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Hill Giant");
  alice.castAndResolve("Pyroclasm");
  bob.choose("Hill Giant");
  bob.choose("Hill Giant");
  expect(count(bob, "Giant")).toBe(1);
});

test("Myr Retriever can return an artifact that died with it", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Myr Retriever");
  const ornithopter = alice.put("battlefield", "Ornithopter");
  alice.castAndResolve("Wrath of God");
  expect(ornithopter.zone).toBe("hand");
});

test("Sidisi can exploit herself", ({ game, alice }) => {
  game.supplyMana();
  const giant = alice.put("library", "Hill Giant");
  const sidisi = alice.castAndResolve("Sidisi, Undead Vizier");
  alice.choose(true);
  alice.choose(true);
  alice.choose(giant);
  expect([sidisi.zone, giant.zone]).toEqual(["graveyard", "hand"]);
});

test("Sengir Vampire grows for a later death", ({ game, alice, bob }) => {
  game.supplyMana();
  const vampire = alice.put("battlefield", "Sengir Vampire");
  const wall = bob.put("battlefield", "Wall of Air");
  alice.attack(vampire);
  bob.block([wall, vampire]);
  game.advanceTo("postcombat main");
  game.resolveAll();
  alice.castAndResolve("Murder", { targets: [wall] });
  expect(size(vampire)).toBe("5/5");
});
