import { expect, scenario } from "judgecall";

export const about = "Not Dead After All";

export const meldedPermanent = scenario(({ game, alice }) => {
  game.supplyMana();
  const host = alice.put("battlefield", "Chittering Host");

  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [host] });
  game.resolve();
  host.destroy();
  game.resolveAll();
  game.chooseFreely();
  expect(
    [alice.card("Graf Rats").power, alice.card("Midnight Scavengers").power],
    "The Rats and the Scavengers each return with a Wicked Role's bonus",
  ).toEqual([3, 4]);
});

export const doesNotReturn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [bears] });
  game.resolve();
  bears.destroy();
  expect(game.stack, "The Bears die, and the ability triggers").toHaveLength(1);
  bob.cast(bob.put("hand", "Coffin Purge"), { targets: [bears] });
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.life],
    "They are exiled in response, so no Role is made, not even one that dies and drains Bob",
  ).toEqual([[], 20]);
});

export const returnsAsALand = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Mutavault");

  alice.activate(vault, { ability: 1 });
  game.resolve();
  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [vault] });
  game.resolve();
  vault.destroy();
  game.resolveAll();
  expect([alice.cards("battlefield"), bob.life], "Mutavault returns as a plain land, and no Role is made").toEqual([
    ["Mutavault"],
    20,
  ]);
});

export const twoRolesAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [bears] });
  game.resolve();
  bears.destroy();
  game.resolveAll();
  expect(
    [bears.power, bob.life],
    "Doubling Season makes two Wicked Roles: one stays on the Bears, and the other goes to the graveyard and drains Bob",
  ).toEqual([3, 19]);
});

export const choosingTheRole = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const first = alice.put("graveyard", "Copy Enchantment");
  const second = alice.put("graveyard", "Copy Enchantment");

  alice.cast(alice.put("hand", "Not Dead After All"), { targets: [bears] });
  alice.cast(alice.put("hand", "Monstrous Rage"), { targets: [giant] });
  game.resolveAll();
  bears.destroy();
  game.resolve();
  const [wicked, monster] = [alice.card("Wicked"), alice.card("Monster")];
  alice.cast(alice.put("hand", "Replenish"));
  game.resolve();
  alice.choose(wicked);
  alice.choose(lions);
  alice.choose(monster);
  alice.choose(lions);
  expect(
    game.question?.player,
    "Copies of the Wicked Role and a Monster Role enter on the Lions together, and Alice chooses",
  ).toBe(alice);
  alice.choose([second, first]);
  expect([first.zone, second.zone], "She keeps the Wicked one, and the other goes to the graveyard").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
