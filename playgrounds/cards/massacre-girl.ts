import { expect, scenario } from "judgecall";

export const about = "Massacre Girl";

export const chainStarts = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Llanowar Elves");
  bob.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Massacre Girl", { asEffect: true });
  game.resolve();
  expect(
    [bob.cards("graveyard").length, game.stack.length],
    "The Elves and Lions die just after the ability resolves, for two triggers",
  ).toEqual([2, 2]);
  game.resolveAll();
  expect(giant.zone, "Those finish off the Giant").toBe("graveyard");
});

export const diedTooSoon = scenario(({ game, alice, bob }) => {
  const elves = bob.put("battlefield", "Llanowar Elves");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.put("battlefield", "Massacre Girl", { asEffect: true });
  elves.sacrifice();
  game.resolveAll();
  expect([bears.zone, bears.toughness], "Bob sacrifices the Elves in response, so the Bears get only -1/-1").toEqual([
    "battlefield",
    1,
  ]);
});

export const laterCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Llanowar Elves");
  const angel = bob.put("battlefield", "Serra Angel");
  const vault = bob.put("battlefield", "Mutavault");

  alice.put("battlefield", "Massacre Girl", { asEffect: true });
  game.resolveAll();
  const giant = bob.put("battlefield", "Hill Giant", { asEffect: true });
  bob.activate(vault, { ability: 1 });
  game.resolveAll();
  expect(
    [angel.toughness, giant.toughness, vault.toughness],
    "The Angel has shrunk twice, but a new Giant and a newly animated Mutavault haven't",
  ).toEqual([2, 3, 2]);
  angel.destroy();
  game.resolveAll();
  expect([giant.toughness, vault.toughness], "The next death shrinks them both").toEqual([2, 1]);
});

export const girlLeaves = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Llanowar Elves");
  const bears = bob.put("battlefield", "Grizzly Bears");

  const girl = alice.put("battlefield", "Massacre Girl", { asEffect: true });
  girl.destroy();
  game.resolveAll();
  expect(bears.zone, "She is gone, and the Elves' death still takes the Bears along").toBe("graveyard");
});
