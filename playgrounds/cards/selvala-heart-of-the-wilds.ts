import { expect, scenario } from "judgecall";

export const about = "Selvala, Heart of the Wilds";

export const lastKnownPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Selvala, Heart of the Wilds");
  const grasp = bob.put("hand", "Grasp of Darkness");

  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  giant.destroy();
  game.resolve();
  alice.choose(true);
  expect(
    alice.cards("hand"),
    "The Giant died in response with 3 power, more than Selvala's 2, so Alice draws",
  ).toHaveLength(1);

  const angel = alice.put("battlefield", "Serra Angel", { asEffect: true });
  bob.cast(grasp, { targets: [angel] });
  game.resolveAll();
  expect(
    [angel.zone, game.question, alice.cards("hand").length],
    "The Angel dies of -4/-4, with no power left, so she gets no card for it",
  ).toEqual(["graveyard", undefined, 1]);
});

export const manaAbility = scenario(({ game, alice, bob }) => {
  const selvala = alice.put("battlefield", "Selvala, Heart of the Wilds");
  const shrink = bob.put("hand", "Shrink");
  bob.addMana("{G}");
  alice.addMana("{G}");

  alice.activate(selvala);
  alice.choose("G");
  expect(
    [alice.manaPool, game.stack],
    "Alice has her two mana at once, with nothing on the stack to respond to",
  ).toEqual(["{G}{G}", []]);

  bob.cast(shrink, { targets: [selvala] });
  game.resolve();
  selvala.untap();
  alice.activate(selvala);
  expect([selvala.power, alice.manaPool], "With Selvala at -3 power, Alice pays one mana and gets none").toEqual([
    -3,
    "{G}",
  ]);
});

export const comparedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Selvala, Heart of the Wilds");
  bob.put("battlefield", "Hill Giant");
  const growth = alice.put("hand", "Giant Growth");

  alice.put("battlefield", "Hill Giant", { asEffect: true });
  game.resolve();
  expect(game.question, "Alice's new Giant only ties with Bob's, so nobody may draw").toBeUndefined();
  alice.put("battlefield", "Savannah Lions", { asEffect: true });
  game.resolve();
  expect(game.question, "Nobody may draw for the smaller Lions either").toBeUndefined();

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "The Bears enter small but grow in response, so Alice draws").toHaveLength(1);
});
