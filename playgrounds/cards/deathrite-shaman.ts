import { expect, scenario } from "judgecall";

export const about = "Deathrite Shaman";

export const targetsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shaman = alice.put("battlefield", "Deathrite Shaman");
  const forest = bob.put("graveyard", "Forest");
  const shock = bob.put("graveyard", "Shock");
  const bears = bob.put("graveyard", "Grizzly Bears");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  alice.activate(shaman, { ability: 0, targets: [forest] });
  shaman.untap();
  alice.activate(shaman, { ability: 1, targets: [shock] });
  shaman.untap();
  alice.activate(shaman, { ability: 2, targets: [bears] });
  bob.activate(crypt, { targets: [bob] });
  game.resolveAll();
  expect([game.question, alice.manaPool], "With Bob's graveyard exiled in response, Alice gets no mana").toEqual([
    undefined,
    "",
  ]);
  expect([bob.life, alice.life], "Bob loses no life, and she gains none").toEqual([20, 20]);
});
