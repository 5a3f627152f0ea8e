import { expect, scenario } from "judgecall";

export const about = "Moldgraf Scavenger";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scavenger = alice.put("battlefield", "Moldgraf Scavenger");
  alice.put("graveyard", "Ornithopter");
  alice.put("graveyard", "Shock");
  const spike = alice.put("hand", "Lava Spike");
  expect(scavenger.power, "Artifact, creature and instant are only three").toBe(0);

  alice.cast(spike, { targets: [bob] });
  game.resolveAll();
  expect([alice.cards("graveyard").length, scavenger.power], "A sorcery makes four types on three cards").toEqual([
    3, 3,
  ]);
});
