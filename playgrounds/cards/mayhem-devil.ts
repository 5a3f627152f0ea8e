import { expect, scenario } from "judgecall";

export const about = "Mayhem Devil";

export const legendRule = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mayhem Devil");
  const first = alice.put("battlefield", "Isamaru, Hound of Konda");

  const second = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  alice.choose(second);
  expect([first.zone, game.stack.length], "One Isamaru goes to the graveyard, and the Devil doesn't trigger").toEqual([
    "graveyard",
    0,
  ]);

  second.sacrifice();
  alice.choose(bob);
  expect(game.stack, "Sacrificing the other does trigger it").toHaveLength(1);
});

export const asACost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mayhem Devil");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rites = alice.put("hand", "Village Rites");

  alice.cast(rites);
  alice.choose(bears);
  alice.choose(bob);
  game.resolve();
  expect([bob.life, rites.zone], "Bob takes 1 while Village Rites is still on the stack").toEqual([19, "stack"]);
});

export const duringResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mayhem Devil");
  bob.put("battlefield", "Grizzly Bears");
  const verdict = alice.put("hand", "Geth's Verdict");

  alice.cast(verdict, { targets: [bob] });
  game.resolve();
  expect(
    [bob.life, verdict.zone],
    "Geth's Verdict has taken its 1 life and left before Alice picks the Devil's target",
  ).toEqual([19, "graveyard"]);
  alice.choose(bob);
  game.resolve();
  expect(bob.life, "Then the Devil deals its damage").toBe(18);
});

export const itself = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const devil = alice.put("battlefield", "Mayhem Devil");

  alice.cast(alice.put("hand", "Village Rites"));
  alice.choose(bob);
  game.resolveAll();
  expect([devil.zone, bob.life], "The Devil, sacrificed to Village Rites, deals Bob 1").toEqual(["graveyard", 19]);
});

export const noOutlet = scenario(({ game, alice, bob }) => {
  const devil = alice.put("battlefield", "Mayhem Devil");
  const bears = alice.put("battlefield", "Grizzly Bears");
  expect(
    game.isLegal(() => alice.activate(devil)),
    "The Devil has no ability that Alice could use to sacrifice the Bears",
  ).toBe(false);

  alice.activate(alice.put("battlefield", "Ashnod's Altar"));
  alice.choose(bears);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Ashnod's Altar lets her, and that triggers the Devil").toBe(19);
});

export const opponentSacrifices = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mayhem Devil");
  bob.put("battlefield", "Grizzly Bears");

  bob.cast(bob.put("hand", "Village Rites"));
  expect(game.question?.player, "Bob sacrifices, but Alice chooses the target").toBe(alice);
  alice.choose(bob);
  expect(game.stack[0]?.controller, "The trigger is hers").toBe(alice);
});
