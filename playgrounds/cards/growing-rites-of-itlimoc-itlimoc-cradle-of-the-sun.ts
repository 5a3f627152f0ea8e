import { expect, scenario } from "judgecall";

export const about = "Growing Rites of Itlimoc // Itlimoc, Cradle of the Sun";

export const beforeTheCreatureLeaves = scenario(({ game, alice }) => {
  const rites = alice.put("battlefield", "Growing Rites of Itlimoc");
  alice.put("battlefield", "Savannah Lions");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const kiki = alice.put("battlefield", "Kiki-Jiki, Mirror Breaker");

  alice.activate(kiki, { targets: [bears] });
  game.advanceTo("end");
  alice.choose([rites, kiki]);
  game.resolveAll();
  expect(rites.name, "Alice resolves the Rites first, while Kiki-Jiki's token is her fourth creature").toBe(
    "Itlimoc, Cradle of the Sun",
  );
  expect(
    alice.cards("battlefield"),
    "The token is sacrificed afterward, which leaves Itlimoc and three creatures",
  ).toHaveLength(4);
});

export const untilEndOfTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rites = alice.put("battlefield", "Growing Rites of Itlimoc");
  alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Grizzly Bears");
  const vault = alice.put("battlefield", "Mutavault");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Act of Treason"), { targets: [giant] });
  alice.activate(vault, { ability: 1 });
  game.advanceTo("end");
  game.resolve();
  expect(
    [giant.controller, vault.is("creature")],
    "In the end step Alice still has the Giant, and Mutavault is still a creature",
  ).toEqual([alice, true]);
  expect(rites.transformed, "They make four, so the Rites transform").toBe(true);
});

export const checkedTwice = scenario(({ game, alice }) => {
  const rites = alice.put("battlefield", "Growing Rites of Itlimoc");
  alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  game.advanceTo("end");
  expect(game.stack, "With three creatures, nothing triggers").toHaveLength(0);
  const angel = alice.put("battlefield", "Serra Angel");
  game.advanceTo("end", alice);
  expect(game.stack, "With four, it triggers in her next end step").toHaveLength(1);
  angel.destroy();
  game.resolve();
  expect(rites.transformed, "One dies in response, so the Rites don't transform").toBe(false);
});
