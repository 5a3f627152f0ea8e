import { expect, scenario } from "judgecall";

export const about = "Likeness Looter";

export const effectsStay = scenario(({ game, alice }) => {
  game.supplyMana();
  const looter = alice.put("battlefield", "Likeness Looter", { counters: { "+1/+1": 1 } });
  const giant = alice.put("graveyard", "Hill Giant");
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [looter] });
  game.resolveAll();

  alice.activate(looter, { ability: 1, x: 4, targets: [giant] });
  game.resolveAll();
  expect([looter.name, looter.power], "It is a Hill Giant with its counter and Giant Growth, for 7 power").toEqual([
    "Hill Giant",
    7,
  ]);
});

export const doesNotEnter = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Likeness Looter");
  const second = alice.put("battlefield", "Likeness Looter");
  alice.put("battlefield", "Glorious Anthem");

  alice.activate(first, { ability: 1, x: 2, targets: [alice.put("graveyard", "Elvish Visionary")] });
  game.resolveAll();
  expect([first.name, alice.cards("hand")], "Becoming Elvish Visionary draws no card").toEqual([
    "Elvish Visionary",
    [],
  ]);
  alice.activate(second, { ability: 1, x: 3, targets: [alice.put("graveyard", "Spike Feeder")] });
  game.resolveAll();
  expect([second.name, second.counters("+1/+1")], "Becoming Spike Feeder gives no counters").toEqual([
    "Spike Feeder",
    0,
  ]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const looter = alice.put("battlefield", "Likeness Looter");
  const hydra = alice.put("graveyard", "Hungering Hydra");

  expect(
    alice.canActivate(looter, { ability: 1, x: 1, targets: [hydra] }),
    "The Hydra costs X and one green mana, so Alice can copy it for 1",
  ).toBe(true);
  expect(alice.canActivate(looter, { ability: 1, x: 3, targets: [hydra] }), "She can't copy it for 3").toBe(false);
});

export const onceEachTurn = scenario(({ game, alice }) => {
  game.supplyMana();
  const looter = alice.put("battlefield", "Likeness Looter");
  const rootwalla = alice.put("graveyard", "Basking Rootwalla");

  alice.activate(looter, { ability: 1, x: 1, targets: [rootwalla] });
  game.resolveAll();
  alice.activate(looter, { ability: 0 });
  game.resolveAll();
  expect(alice.canActivate(looter, { ability: 0 }), "As a Rootwalla, it can pump only once").toBe(false);
  alice.activate(looter, { ability: 1, x: 1, targets: [rootwalla] });
  game.resolveAll();
  alice.activate(looter, { ability: 0 });
  game.resolveAll();
  expect(looter.power, "After copying the card again, it pumps a second time").toBe(5);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const looter = alice.put("battlefield", "Likeness Looter");
  const giant = alice.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [giant] });
  game.resolveAll();
  giant.destroy();

  alice.activate(looter, { ability: 1, x: 4, targets: [giant] });
  game.resolveAll();
  expect(
    [looter.power, looter.colors, looter.is("Frog")],
    "The Giant died as a Frog with a counter, but the Looter is a red Giant with 3 power",
  ).toEqual([3, ["R"], false]);
  expect([looter.has("flying"), looter.abilities.length], "It keeps only flying and its copy ability").toEqual([
    true,
    2,
  ]);
});
