import { expect, scenario } from "judgecall";

export const about = "Perpetual Timepiece";

export const shuffleOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Perpetual Timepiece");
  const second = alice.put("battlefield", "Perpetual Timepiece");
  const shock = alice.put("graveyard", "Shock");
  const trickster = bob.put("battlefield", "Cosi's Trickster");

  alice.activate(first, { ability: 1, targets: [shock] });
  shock.moveTo("exile", { asEffect: true });
  game.resolve();
  expect(game.stack, "Its only target is exiled in response, and Cosi's Trickster sees no shuffle").toHaveLength(0);
  alice.activate(second, { ability: 1, targets: [] });
  game.resolve();
  expect(game.stack[0]?.source, "Activated with no targets, it shuffles and the Trickster triggers").toBe(trickster);
});
