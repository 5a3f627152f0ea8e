import { expect, scenario } from "judgecall";

export const about = "Cleric Class";

export const oncePerEvent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cleric = alice.put("battlefield", "Cleric Class");
  cleric.designations = ["level 2"];
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Congregate"), { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Congregate's 2 life for each of two creatures is one gain, raised to 5").toBe(25);
  expect(bears.counters("+1/+1"), "The Bears get just one counter for it").toBe(1);
});

export const twoLifelinkers = scenario(({ game, alice }) => {
  const cleric = alice.put("battlefield", "Cleric Class");
  cleric.designations = ["level 2"];
  const first = alice.put("battlefield", "Child of Night");
  const second = alice.put("battlefield", "Child of Night");

  alice.attack(first, second);
  game.advanceTo("combat damage");
  game.chooseFreely(first);
  expect([alice.life, game.stack.length], "Two hits of 2 gain Alice 6 life, and trigger the Class twice").toEqual([
    26, 2,
  ]);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  const cleric = alice.put("battlefield", "Cleric Class");
  cleric.designations = ["level 2"];
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Lifelink", { attachedTo: dreadmaw });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  expect(
    [alice.life, game.stack.length],
    "Trampling over the Bears for 6 in all gains Alice 7, and triggers it once",
  ).toEqual([27, 1]);
});

export const tooLateToSave = scenario(({ game, alice, bob }) => {
  const cleric = alice.put("battlefield", "Cleric Class");
  cleric.designations = ["level 2"];
  const child = alice.put("battlefield", "Child of Night");
  const giant = alice.put("battlefield", "Hill Giant");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(child);
  bob.block([elves, child]);
  game.advanceTo("end of combat");
  expect(
    [child.zone, giant.counters("+1/+1")],
    "The lifelinker dies of exactly lethal damage, and the counter has to go on the Giant",
  ).toEqual(["graveyard", 1]);
});

export const toughnessOnBattlefield = scenario(({ game, alice }) => {
  game.supplyMana();
  const cleric = alice.put("battlefield", "Cleric Class");
  cleric.designations = ["level 2"];
  alice.put("battlefield", "Glorious Anthem");
  alice.put("graveyard", "Grizzly Bears");

  alice.activate(cleric, { ability: 1 });
  game.resolveAll();
  expect(alice.life, "The Bears return as a 3/3 under the Anthem, so Alice gains 3 plus 1").toBe(24);
});
