import { expect, scenario } from "judgecall";

export const about = "Necropotence";

export const notInGraveyard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Necropotence");
  const baloth = alice.put("hand", "Obstinate Baloth");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  bob.cast(bob.put("hand", "Wit's End"), { targets: [alice] });
  game.resolve();
  game.chooseFreely();
  bears.moveTo("hand", { asEffect: true });
  game.resolveAll();
  expect(baloth.zone, "The Baloth goes to the battlefield, and stays there").toBe("battlefield");
  expect(bears.zone, "The Bears, returned to Alice's hand in response, stay there").toBe("hand");
  expect(giant.zone, "Only the Giant is exiled").toBe("exile");
});

export const madnessCast = scenario(({ game, alice }) => {
  alice.put("battlefield", "Necropotence");
  const imp = alice.put("battlefield", "Putrid Imp");
  const rootwalla = alice.put("hand", "Basking Rootwalla");

  alice.activate(imp);
  alice.choose([rootwalla]);
  game.resolveAll();
  alice.choose(true);
  expect(rootwalla.zone, "Alice casts the discarded Rootwalla, and Necropotence doesn't exile it").toBe("battlefield");
});

export const madnessDeclined = scenario(({ game, alice }) => {
  const necropotence = alice.put("battlefield", "Necropotence");
  const imp = alice.put("battlefield", "Putrid Imp");

  const first = alice.put("hand", "Basking Rootwalla");
  alice.activate(imp);
  alice.choose([first, necropotence]);
  game.resolveAll();
  alice.choose(false);
  expect(first.zone, "With madness resolving first, the card ends up in exile").toBe("exile");
  const second = alice.put("hand", "Basking Rootwalla");
  alice.activate(imp);
  alice.choose([necropotence, second]);
  game.resolveAll();
  alice.choose(false);
  expect(second.zone, "With Necropotence resolving first, it ends up in the graveyard").toBe("graveyard");
});

export const stillGetsTheCard = scenario(({ game, alice }) => {
  const necropotence = alice.put("battlefield", "Necropotence");
  const bears = alice.put("library", "Grizzly Bears");

  alice.activate(necropotence);
  game.resolveAll();
  necropotence.destroy();
  game.advanceTo("end");
  expect(
    [bears.zone, game.stack.length],
    "A delayed ability triggers in Alice's end step, with Necropotence gone",
  ).toEqual(["exile", 1]);
  game.resolveAll();
  expect(bears.zone, "It puts the card into her hand").toBe("hand");
});

export const cantLook = scenario(({ game, alice }) => {
  const necropotence = alice.put("battlefield", "Necropotence");
  const bears = alice.put("library", "Grizzly Bears");

  alice.activate(necropotence);
  game.resolveAll();
  expect([bears.zone, alice.canLookAt(bears)], "The card is in exile, and Alice can't look at it").toEqual([
    "exile",
    false,
  ]);
});
