import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Zombify";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const wolf = alice.put("graveyard", "Nyxborn Wolf");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [wolf] });
  game.resolveAll();
  expect(
    [game.question, wolf.zone, wolf.is("Creature"), wolf.is("Aura")],
    "Returned by Zombify, it is a creature, and bestow is never offered",
  ).toEqual([undefined, "battlefield", true, false]);
  expectIllegal(() => alice.attack(wolf), "302.6", "It can't attack yet");
});
