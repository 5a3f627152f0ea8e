import { expect, scenario } from "judgecall";

export const about = "City of Brass";

export const tappedWhileCasting = scenario(({ game, alice, bob }) => {
  const city = alice.put("battlefield", "City of Brass");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  expect(
    game.stack.map((item) => item.source),
    "The City's trigger goes on top of Shock",
  ).toEqual([city, shock]);
  game.resolve();
  expect([alice.life, bob.life], "Alice takes her damage before Shock resolves").toEqual([19, 20]);
});

export const tappedWhileActivating = scenario(({ game, alice }) => {
  const city = alice.put("battlefield", "City of Brass");
  const dragon = alice.put("battlefield", "Shivan Dragon");

  alice.activate(dragon);
  expect(
    game.stack.map((item) => item.source),
    "The City's trigger goes on top of the Dragon's ability",
  ).toEqual([city, dragon]);
  game.resolve();
  expect([alice.life, dragon.power], "Alice takes her damage before the Dragon grows").toEqual([19, 5]);
});

export const tappedFirst = scenario(({ game, alice, bob }) => {
  const city = alice.put("battlefield", "City of Brass");
  const shock = alice.put("hand", "Shock");

  alice.activate(city);
  alice.choose("R");
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect([alice.life, bob.life], "Shock, cast in response to the trigger, resolves first").toEqual([20, 18]);
  game.resolve();
  expect(alice.life, "Then the City deals its damage").toBe(19);
});

export const tappedFirstForAbility = scenario(({ game, alice }) => {
  const city = alice.put("battlefield", "City of Brass");
  const dragon = alice.put("battlefield", "Shivan Dragon");

  alice.activate(city);
  alice.choose("R");
  alice.activate(dragon);
  game.resolve();
  expect(
    [alice.life, dragon.power, game.stack.length],
    "The Dragon grows while the City's trigger still waits",
  ).toEqual([20, 6, 1]);
});
