import { expect, scenario } from "judgecall";

export const about = "Devoted Druid";

export const solemnityAndVizier = scenario(({ game, alice }) => {
  const druid = alice.put("battlefield", "Devoted Druid", { tapped: true });
  const solemnity = alice.put("battlefield", "Solemnity");

  expect(alice.canActivate(druid, { ability: 1 }), "Under Solemnity, Alice can't pay the cost").toBe(false);
  solemnity.destroy();
  alice.put("battlefield", "Vizier of Remedies");
  alice.activate(druid, { ability: 1 });
  game.resolve();
  expect(
    [druid.tapped, druid.counters("-1/-1")],
    "With the Vizier instead, the Druid untaps and gets no counter",
  ).toEqual([false, 0]);
});

export const counterIsACost = scenario(({ game, alice }) => {
  const druid = alice.put("battlefield", "Devoted Druid", { tapped: true });

  alice.activate(druid, { ability: 1 });
  expect([druid.counters("-1/-1"), druid.tapped], "The Druid has its counter before the ability resolves").toEqual([
    1,
    true,
  ]);
  alice.activate(druid, { ability: 1 });
  expect([druid.zone, game.stack.length], "A second payment kills it with both untaps still waiting").toEqual([
    "graveyard",
    2,
  ]);
  expect(alice.canActivate(druid, { ability: 1 }), "Alice can't pay a third time").toBe(false);
});
