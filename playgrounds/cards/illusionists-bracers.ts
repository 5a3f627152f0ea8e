import { expect, scenario } from "judgecall";

export const about = "Illusionist's Bracers";

export const activatedOnly = scenario(({ game, alice, bob }) => {
  const gelectrode = alice.put("battlefield", "Gelectrode");
  alice.put("battlefield", "Illusionist's Bracers", { attachedTo: gelectrode });
  const ritual = alice.put("hand", "Pyretic Ritual");
  game.supplyMana();

  alice.activate(gelectrode, { targets: [bob] });
  game.resolve();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Gelectrode's tap ability is copied").toBe(18);
  alice.cast(ritual);
  expect(game.stack, "Its untap trigger isn't, so only it and the spell are on the stack").toHaveLength(2);
});

export const opponentsCreature = scenario(({ game, alice, bob }) => {
  const archivist = bob.put("battlefield", "Archivist");
  alice.put("battlefield", "Illusionist's Bracers", { attachedTo: archivist });

  bob.activate(archivist);
  game.resolveAll();
  expect(
    [alice.cards("hand").length, bob.cards("hand").length],
    "Bob draws with his Archivist, and Alice draws from the copy",
  ).toEqual([1, 1]);
});

export const sameX = scenario(({ game, alice }) => {
  game.supplyMana();
  const oracle = alice.put("battlefield", "Oracle of Nectars");
  alice.put("battlefield", "Illusionist's Bracers", { attachedTo: oracle });

  alice.activate(oracle, { x: 3 });
  game.resolveAll();
  expect(alice.life, "For X = 3, the ability and its copy each gain 3").toBe(26);
});

export const sameMode = scenario(({ game, alice }) => {
  game.supplyMana();
  const breya = alice.put("battlefield", "Breya, Etherium Shaper");
  alice.put("battlefield", "Illusionist's Bracers", { attachedTo: breya });
  const thopter = alice.put("battlefield", "Ornithopter");
  const ring = alice.put("battlefield", "Sol Ring");

  alice.activate(breya, { modes: [2] });
  alice.choose([thopter, ring]);
  game.resolveAll();
  expect([game.question, alice.life], "Alice is offered no other mode for the copy, and gains 5 twice").toEqual([
    undefined,
    30,
  ]);
});

export const sacrificed = scenario(({ game, alice, bob }) => {
  const fanatic = alice.put("battlefield", "Mogg Fanatic");
  const atog = alice.put("battlefield", "Atog");
  const ring = alice.put("battlefield", "Sol Ring");
  const bracers = alice.put("battlefield", "Illusionist's Bracers", { attachedTo: fanatic });

  alice.activate(fanatic, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Fanatic sacrifices itself, and deals just 1").toBe(19);

  bracers.attachTo(atog);
  alice.activate(atog);
  alice.choose(ring);
  game.resolveAll();
  expect(atog.power, "Fed Sol Ring, the Atog grows twice").toBe(5);
  alice.activate(atog);
  game.resolveAll();
  expect(atog.power, "Fed the Bracers, it grows only once").toBe(7);
});
