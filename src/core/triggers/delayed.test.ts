import { expect, test } from "../testing/kit.ts";

const UNMAKE = "Target creature becomes an enchantment and loses all other card types.";

test("603.7a example 1: a delayed trigger misses a departure that came before it", ({ game, alice, bob }) => {
  const text = "{0}: When this creature leaves the battlefield this turn, you gain 3 life.";
  const [early, late] = [alice.creature("1/1", text), alice.creature("1/1", text)];
  alice.activate(early);
  bob.cast(bob.spell("Destroy target creature."), { targets: [early] });
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(20);
  alice.activate(late);
  game.resolve();
  bob.cast(bob.spell("Destroy target creature."), { targets: [late] });
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(23);
});

test("603.7a example 2: a delayed trigger waits for the next untapping after it is made", ({ game, alice }) => {
  const beast = alice.creature("1/1", "{T}: When this creature becomes untapped this turn, you gain 3 life.");
  alice.activate(beast);
  alice.cast(alice.spell("Untap target creature."), { targets: [beast] });
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(20);
  alice.effect("Tap target creature.", beast);
  alice.cast(alice.spell("Untap target creature."), { targets: [beast] });
  game.resolve();
  game.resolveAll();
  expect(alice.life).toBe(23);
});

test("603.7c example: a delayed trigger follows a change of type, but not of zone", ({ game, alice }) => {
  const text = "{0}: Exile this creature at the beginning of the next end step.";
  const [changed, blinked] = [alice.creature("1/1", text), alice.creature("1/1", text)];
  alice.activate(changed);
  alice.activate(blinked);
  game.resolveAll();
  alice.effect(UNMAKE, changed);
  alice.effect("Exile target creature, then return it to the battlefield under its owner's control.", blinked);
  game.advanceTo("end");
  alice.choose([changed, blinked]);
  game.resolveAll();
  expect([changed.zone, blinked.zone]).toEqual(["exile", "battlefield"]);
});

test("603.12 example: 'when you do' answers only to its own sacrifice", ({ game, alice, bob }) => {
  const fodder = alice.creature("3/3 Beast");
  const text =
    "When this creature enters, you may sacrifice another Beast. When you do, this creature deals 3 damage to target opponent.";
  alice.cast(alice.creature("4/3 Beast", text, { zone: "hand" }));
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect([fodder.zone, game.stack.length, bob.life]).toEqual(["graveyard", 1, 20]);
  game.resolve();
  alice.activate(alice.creature("5/5 Beast", "Sacrifice this creature: You gain 1 life."));
  game.resolveAll();
  expect(bob.life).toBe(17);
});

test("700.7 example: a delayed 'destroy that creature' destroys it as whatever it has become", ({ game, alice }) => {
  const beast = alice.creature("1/1");
  alice.effect("Target creature gains haste. Destroy that creature at the beginning of the next end step.", beast);
  alice.effect(UNMAKE, beast);
  game.advanceTo("end");
  expect([beast.zone, beast.is("creature")]).toEqual(["battlefield", false]);
  game.resolve();
  expect(beast.zone).toBe("graveyard");
});
