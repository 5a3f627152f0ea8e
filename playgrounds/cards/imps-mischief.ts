import { expect, scenario } from "judgecall";

export const about = "Imp's Mischief";

export const noOtherTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mischief = alice.put("hand", "Imp's Mischief");
  bob.put("battlefield", "Argothian Enchantress");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  alice.cast(mischief, { targets: [murder] });
  game.resolve();
  expect(
    [game.stack[0]?.targets, alice.life],
    "The only other creature has shroud, so Murder stays on the Bears though Alice loses 3 life",
  ).toEqual([[bears], 17]);
});

export const newTargetTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scout = bob.put("battlefield", "Gladecover Scout");
  const bear = bob.put("battlefield", "Phantasmal Bear");
  const growth = bob.put("hand", "Giant Growth");
  const mischief = alice.put("hand", "Imp's Mischief");

  bob.cast(growth, { targets: [scout] });
  alice.cast(mischief, { targets: [growth] });
  expect(
    game.stack.map((item) => item.source),
    "The Scout's hexproof doesn't stop the Mischief, and Phantasmal Bear doesn't trigger yet",
  ).toEqual([mischief, growth]);
  game.resolve();
  expect(
    game.stack.map((item) => item.source),
    "The Bear triggers just once, when Giant Growth is turned on it",
  ).toEqual([bear, growth]);
  game.resolve();
  expect(bear.zone, "Bob has to sacrifice it").toBe("graveyard");
});

export const spellHigherUp = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const mischief = alice.put("hand", "Imp's Mischief");
  const shock = alice.put("hand", "Shock");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  alice.cast(shock, { targets: [bob] });
  alice.cast(mischief, { targets: [counterspell] });
  game.resolve();
  alice.choose(shock);
  game.resolveAll();
  expect(
    [bob.life, bears.zone],
    "Counterspell is turned on the Shock above it, so Shock and the Bears both resolve",
  ).toEqual([18, "battlefield"]);
});

export const oldTargetIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const mischief = alice.put("hand", "Imp's Mischief");
  const giant = bob.put("battlefield", "Hill Giant");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  bears.sacrifice();
  alice.cast(mischief, { targets: [murder] });
  game.resolveAll();
  expect(giant.zone, "The Bears that Murder aimed at are gone, yet Alice turns it on the Giant").toBe("graveyard");
});

export const counterspellOnMischief = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const mischief = alice.put("hand", "Imp's Mischief");
  const shock = alice.put("hand", "Shock");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  alice.cast(shock, { targets: [bob] });
  bob.cast(counterspell, { targets: [bears] });
  alice.cast(mischief, { targets: [counterspell] });
  game.resolve();
  expect(mischief.zone, "The Mischief is still on the stack as Alice picks the new target").toBe("stack");
  expect(
    game.isLegal(() => alice.choose(counterspell)),
    "She can't make Counterspell target itself",
  ).toBe(false);
  alice.choose(mischief);
  game.resolveAll();
  expect([bears.zone, bob.life], "She turns it on the Mischief, and both her other spells resolve").toEqual([
    "battlefield",
    18,
  ]);
});

export const chosenOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Serra Angel");
  const mischief = alice.put("hand", "Imp's Mischief");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [bears] });
  alice.cast(mischief, { targets: [murder] });
  expect([game.stack[0]?.targets.length, game.question], "Alice names only Murder as she casts the Mischief").toEqual([
    1,
    undefined,
  ]);
  const giant = bob.put("battlefield", "Hill Giant");
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(bears)),
    "As it resolves, she can't leave Murder on the Bears",
  ).toBe(false);
  alice.choose(giant);
  game.resolve();
  expect(giant.zone, "She turns it on a Giant that arrived after she cast the Mischief").toBe("graveyard");
});

export const severalTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const mischief = alice.put("hand", "Imp's Mischief");
  const breath = bob.put("hand", "Frost Breath");
  const shock = bob.put("hand", "Shock");

  bob.cast(breath, { targets: [bears, giant] });
  bob.cast(shock, { targets: [alice] });
  expect(alice.canCast(mischief, { targets: [breath] }), "Alice can't target a Frost Breath that has two targets").toBe(
    false,
  );
  bears.sacrifice();
  expect(alice.canCast(mischief, { targets: [breath] }), "She still can't when one of them is gone").toBe(false);
  alice.cast(mischief, { targets: [shock] });
  game.resolve();
  alice.choose(bob);
  game.resolve();
  expect(bob.life, "She can turn Shock, which has one target, on Bob").toBe(18);
});
