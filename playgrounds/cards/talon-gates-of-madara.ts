import { expect, scenario } from "judgecall";

export const about = "Talon Gates of Madara";

export const forAsLongAs = scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const gates = alice.put("hand", "Talon Gates of Madara");
  const flayer = bob.put("battlefield", "Mind Flayer", { asEffect: true });

  bob.choose(giant);
  game.resolve();
  expect(giant.controller, "Bob's Mind Flayer takes the Giant").toBe(bob);
  alice.play(gates);
  alice.choose(flayer);
  game.resolve();
  expect(giant.controller, "Alice gets it back when the Flayer phases out").toBe(alice);
  game.advanceTo("upkeep", bob);
  expect([flayer.phasedOut, giant.controller], "She keeps it after the Flayer phases in").toEqual([false, alice]);
});

export const phasingBackIn = scenario(({ game, alice, bob }) => {
  const elves = alice.put("battlefield", "Llanowar Elves", { tapped: true, counters: { "+1/+1": 1 } });
  const gates = alice.put("hand", "Talon Gates of Madara");

  alice.play(gates);
  alice.choose(elves);
  game.advanceTo("end", bob);
  expect(elves.phasedOut, "The Elves stay phased out through Bob's turn").toBe(true);
  game.advanceTo("upkeep", alice);
  expect(
    [elves.phasedOut, elves.tapped, elves.counters("+1/+1")],
    "In Alice's untap step they phase in and untap, with their counter",
  ).toEqual([false, false, 1]);
  expect(alice.canActivate(elves), "They can tap for mana at once").toBe(true);
  alice.attack(elves);
  expect(elves.attacking, "They can attack that turn").toBe(true);
});

export const asIfGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const master = alice.put("battlefield", "Master of the Pearl Trident");
  const shock = bob.put("hand", "Shock");
  const giant = bob.put("battlefield", "Hill Giant");
  const warden = alice.put("battlefield", "Soul Warden");

  alice.play(alice.put("hand", "Talon Gates of Madara"));
  alice.choose(master);
  alice.activate(alice.put("hand", "Talon Gates of Madara"), { ability: 2 });
  game.resolveAll();
  alice.choose(warden);
  expect(bob.canCast(shock, { targets: [warden] }), "Bob can't target the phased-out Warden").toBe(false);
  const merfolk = alice.put("battlefield", "Coral Merfolk", { asEffect: true });
  expect(
    [merfolk.power, game.stack],
    "A new Merfolk gets nothing from the phased-out Master, and doesn't trigger the Warden",
  ).toEqual([2, []]);
  expect(alice.canAttack(warden), "The Warden can't attack").toBe(false);
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  expect(alice.canBlock([warden, giant]), "It can't block").toBe(false);
});

export const revealedFromHand = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gates = alice.put("hand", "Talon Gates of Madara");
  const charm = bob.put("hand", "Funeral Charm");

  expect(bob.canLookAt(gates), "Bob can't see the card in Alice's hand at first").toBe(false);
  alice.activate(gates, { ability: 2 });
  expect([gates.zone, bob.canLookAt(gates)], "It is revealed there while its ability is on the stack").toEqual([
    "hand",
    true,
  ]);
  bob.cast(charm, { modes: [0], targets: [alice] });
  game.resolveAll();
  expect(gates.zone, "Bob makes her discard it in response, so the ability does nothing").toBe("graveyard");
});

export const hiddenAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gates = alice.put("hand", "Talon Gates of Madara");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(gates, { ability: 2 });
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolve();
  expect(
    [gates.zone, bob.canLookAt(gates)],
    "Once the ability has left the stack, the card is no longer revealed",
  ).toEqual(["hand", false]);
});
