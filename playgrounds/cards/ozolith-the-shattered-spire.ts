import { expect, scenario } from "judgecall";

export const about = "Ozolith, the Shattered Spire";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "March of the Machines");
  alice.put("battlefield", "Grumgully, the Generous");
  const ozolith = alice.put("hand", "Ozolith, the Shattered Spire");

  alice.cast(ozolith);
  game.resolveAll();
  expect(ozolith.counters("+1/+1"), "Entering as a creature, it has only Grumgully's one counter").toBe(1);
  ozolith.addCounters("+1/+1", 1, { asEffect: true });
  expect(ozolith.counters("+1/+1"), "Once it is there, one more counter becomes two").toBe(3);
});

export const othersEntering = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ozolith, the Shattered Spire");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 2 });
  game.resolveAll();
  expect(ballista.counters("+1/+1"), "Cast for X = 2, the Ballista enters with three counters").toBe(3);
});

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Ozolith, the Shattered Spire");
  alice.put("battlefield", "Ozolith, the Shattered Spire");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ring = alice.put("battlefield", "Sol Ring");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(bears.counters("+1/+1"), "With two, one counter on the Bears becomes three").toBe(3);

  alice.put("battlefield", "Ozolith, the Shattered Spire");
  ring.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(ring.counters("+1/+1"), "With three, one on Sol Ring becomes four").toBe(4);
});
