import { expect, scenario } from "judgecall";

export const about = "Cemetery Reaper";

export const anyCreatureCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reaper = alice.put("battlefield", "Cemetery Reaper");
  const canTarget = (name: string): boolean => alice.canActivate(reaper, { targets: [bob.put("graveyard", name)] });

  expect(canTarget("Ornithopter"), "It can target an artifact creature").toBe(true);
  expect(canTarget("Nyx-Fleece Ram"), "It can target an enchantment creature").toBe(true);
  expect(canTarget("Dryad Arbor"), "It can target a land creature").toBe(true);
  expect(canTarget("Scathe Zombies"), "It can target Scathe Zombies, first printed as a summon spell").toBe(true);
  expect(canTarget("Sol Ring"), "It can't target a plain artifact").toBe(false);
});

export const allZombies = scenario(({ alice }) => {
  alice.put("battlefield", "Cemetery Reaper");
  const corpse = alice.put("battlefield", "Walking Corpse");

  expect([corpse.power, corpse.toughness], "Walking Corpse, which it didn't make, is 3/3").toEqual([3, 3]);
});

export const cardIsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reaper = alice.put("battlefield", "Cemetery Reaper");
  const skeleton = bob.put("graveyard", "Reassembling Skeleton");

  alice.activate(reaper, { targets: [skeleton] });
  expect(skeleton.zone, "The Skeleton is still in the graveyard with the ability on the stack").toBe("graveyard");
  bob.activate(skeleton);
  game.resolveAll();
  expect([skeleton.zone, alice.cards("battlefield")], "Bob returns it in response, and Alice gets no token").toEqual([
    "battlefield",
    ["Cemetery Reaper"],
  ]);
});
