import { expect, scenario } from "judgecall";

export const about = "Agatha's Soul Cauldron";

export const onlyActivated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cauldron = alice.put("battlefield", "Agatha's Soul Cauldron");
  const bears = alice.put("battlefield", "Grizzly Bears");

  for (const name of ["Ainok Bond-Kin", "Shivan Dragon", "Soul Warden"]) {
    cauldron.untap();
    alice.activate(cauldron, { targets: [bob.put("graveyard", name)] });
    game.resolveAll();
  }
  alice.activate(bears, { ability: 0 });
  game.resolveAll();
  expect(
    bears.counters("+1/+1"),
    "The Bears use the Bond-Kin's outlast, a keyword that is activated, for a fourth counter",
  ).toBe(4);
  alice.activate(bears, { ability: 1 });
  game.resolveAll();
  expect(bears.power, "They use the Dragon's pump ability too").toBe(7);
  expect(
    [bears.has("flying"), bears.has("first strike")],
    "They don't get its flying, or the Bond-Kin's static ability",
  ).toEqual([false, false]);
  alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(game.stack, "They don't get Soul Warden's trigger").toHaveLength(0);
});

export const ownName = scenario(({ game, alice }) => {
  game.supplyMana();
  const cauldron = alice.put("battlefield", "Agatha's Soul Cauldron");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const sprite = alice.put("graveyard", "Argothian Sprite");

  alice.activate(cauldron, { targets: [sprite] });
  game.resolveAll();
  alice.activate(bears);
  game.resolveAll();
  expect(
    [bears.counters("+1/+1"), sprite.counters("+1/+1")],
    "The Sprite's ability puts its two counters on the Bears",
  ).toEqual([3, 0]);
});
