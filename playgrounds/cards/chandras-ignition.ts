import { expect, scenario } from "judgecall";

export const about = "Chandra's Ignition";

export const targetLost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = alice.put("battlefield", "Serra Angel");
  const unsummon = bob.put("hand", "Unsummon");
  const ray = bob.put("hand", "Ray of Command");

  alice.cast(alice.put("hand", "Chandra's Ignition"), { targets: [giant] });
  bob.cast(unsummon, { targets: [giant] });
  game.resolveAll();
  expect([bob.life, angel.damage], "The Giant leaves in response, and nothing is damaged").toEqual([20, 0]);

  alice.cast(alice.put("hand", "Chandra's Ignition"), { targets: [angel] });
  expect(game.stack[0]?.targets, "Alice tries again with the Angel").toEqual([angel]);
  bob.cast(ray, { targets: [angel] });
  game.resolveAll();
  expect([bob.life, alice.life], "Bob takes control of it in response, and again no damage is dealt").toEqual([20, 20]);
});

export const creatureIsTheSource = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const knight = bob.put("battlefield", "Silver Knight");
  const ignition = alice.put("hand", "Chandra's Ignition");

  alice.cast(ignition, { targets: [angel] });
  game.resolve();
  expect(knight.zone, "The white Angel kills Silver Knight, despite its protection from red").toBe("graveyard");
});

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wall = bob.put("battlefield", "Wall of Stone");
  const ignition = alice.put("hand", "Chandra's Ignition");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(ignition, { targets: [bears] });
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect([wall.damage, bob.life], "The Bears grow in response, and deal 5 to the Wall and 5 to Bob").toEqual([5, 15]);
});
