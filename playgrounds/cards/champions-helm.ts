import { expect, scenario } from "judgecall";

export const about = "Champion's Helm";

export const stolenCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  const helm = alice.put("battlefield", "Champion's Helm", { attachedTo: isamaru });
  const murder = alice.put("hand", "Murder");
  const icy = alice.put("battlefield", "Icy Manipulator");

  bob.cast(bob.put("hand", "Insurrection"));
  game.resolveAll();
  expect(
    [isamaru.controller, helm.controller, helm.attachedTo],
    "Bob controls Isamaru, who still wears Alice's Helm",
  ).toEqual([bob, alice, isamaru]);
  expect(alice.canCast(murder, { targets: [isamaru] }), "Alice can't target Isamaru with a spell").toBe(false);
  expect(alice.canActivate(icy, { targets: [isamaru] }), "Nor can she with an ability").toBe(false);
});
