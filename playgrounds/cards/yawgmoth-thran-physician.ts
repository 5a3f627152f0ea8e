import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Yawgmoth, Thran Physician";

export const onlyTheType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const yawgmoth = alice.put("battlefield", "Yawgmoth, Thran Physician");
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");
  const chandra = bob.put("battlefield", "Chandra Nalaar");
  game.startAt("precombat main", bob);

  expect(bob.canActivate(pyromancer, { targets: [yawgmoth] }), "Bob's Pyromancer, a Human, can't target Yawgmoth").toBe(
    false,
  );
  bob.cast(bob.put("hand", "Shock"), { targets: [yawgmoth] });
  game.resolveAll();
  expect(yawgmoth.damage, "Bob himself isn't a Human, so his Shock works").toBe(2);
  bob.activate(chandra, { ability: 1, x: 1, targets: [yawgmoth] });
  game.resolveAll();
  expect(yawgmoth.damage, "Nor is Chandra, who deals 1 more").toBe(3);
});

export const targetOrNone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const yawgmoth = alice.put("battlefield", "Yawgmoth, Thran Physician");
  alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(yawgmoth, { ability: 0, targets: [] });
  game.resolveAll();
  expect(alice.cards("hand"), "With no target, Alice just draws").toHaveLength(1);

  alice.put("battlefield", "Savannah Lions");
  alice.activate(yawgmoth, { ability: 0, targets: [giant] });
  bob.cast(bob.put("hand", "Unsummon"), { targets: [giant] });
  game.resolveAll();
  expect(alice.cards("hand"), "When her target leaves in response, she draws nothing more").toHaveLength(1);
});

export const countersCancel = scenario(({ game, alice, bob }) => {
  const yawgmoth = alice.put("battlefield", "Yawgmoth, Thran Physician");
  alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 2 } });

  alice.activate(yawgmoth, { ability: 0, targets: [giant] });
  game.resolveAll();
  expect(
    [giant.counters("+1/+1"), giant.counters("-1/-1")],
    "One pair is removed, leaving the Giant a single +1/+1 counter",
  ).toEqual([1, 0]);
});

export const proliferate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const yawgmoth = alice.put("battlefield", "Yawgmoth, Thran Physician");
  alice.put("hand", "Swamp");
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "-1/-1": 1 } });
  const bolt = bob.put("exile", "Rift Bolt", { counters: { time: 1 } });

  alice.activate(yawgmoth, { ability: 1 });
  game.resolve();
  expectIllegal(() => alice.choose([bolt]), "701.34a", "Alice can't choose the exiled Rift Bolt, time counter or not");
  alice.choose([giant]);
  expect(giant.counters("-1/-1"), "She can choose Bob's Giant").toBe(2);
});
