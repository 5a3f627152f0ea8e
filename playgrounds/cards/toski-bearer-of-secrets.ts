import { expect, scenario } from "judgecall";

export const about = "Toski, Bearer of Secrets";

export const stillATarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const toski = alice.put("hand", "Toski, Bearer of Secrets");
  const dismiss = bob.put("hand", "Dismiss");

  alice.cast(toski);
  bob.cast(dismiss, { targets: [toski] });
  game.resolveAll();
  expect(toski.zone, "Dismiss targets Toski but doesn't counter it").toBe("battlefield");
  expect(bob.cards("hand"), "Bob still draws a card").toHaveLength(1);
});

export const unableToAttack = scenario(({ alice, bob }) => {
  const toski = alice.put("battlefield", "Toski, Bearer of Secrets");
  alice.put("battlefield", "Sol Ring");
  expect(alice.canAttack(), "Normally Alice can't keep Toski home").toBe(false);

  toski.tapped = true;
  expect(alice.canAttack(), "Tapped, it needn't attack").toBe(true);
  toski.tapped = false;
  toski.summoningSick = true;
  expect(alice.canAttack(), "Newly arrived, it needn't attack").toBe(true);
  toski.summoningSick = false;
  bob.put("battlefield", "Propaganda");
  expect(
    [alice.canAttack(toski), alice.canAttack()],
    "Facing Propaganda, Alice could pay, but may keep it home",
  ).toEqual([true, true]);
});
