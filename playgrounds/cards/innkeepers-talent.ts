import { expect, scenario } from "judgecall";

export const about = "Innkeeper's Talent";

export const controllerPuts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const talent = alice.put("battlefield", "Innkeeper's Talent");
  talent.designations = ["level 3"];
  const feeder = bob.put("graveyard", "Spike Feeder");
  const reanimate = alice.put("hand", "Reanimate");
  const exhume = alice.put("hand", "Exhume");
  const his = bob.put("graveyard", "Star Pupil");

  alice.cast(reanimate, { targets: [feeder] });
  game.resolveAll();
  expect(feeder.counters("+1/+1"), "Bob's Feeder enters under Alice's control, so its two counters are doubled").toBe(
    4,
  );
  alice.cast(exhume);
  game.resolveAll();
  expect(his.counters("+1/+1"), "Her Exhume returns the Pupil under Bob's control, so its counter isn't").toBe(1);
});

export const namedPlayerPuts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const talent = alice.put("battlefield", "Innkeeper's Talent");
  talent.designations = ["level 3"];
  const snake = bob.put("hand", "Snake of the Golden Grove");

  bob.cast(snake);
  game.resolve();
  alice.choose(true);
  expect(snake.counters("+1/+1"), "Alice is the one who puts three counters on Bob's Snake, so they become six").toBe(
    6,
  );
});

export const wardStays = scenario(({ game, alice, bob }) => {
  const talent = alice.put("battlefield", "Innkeeper's Talent");
  talent.designations = ["level 2"];
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const murder = bob.put("hand", "Murder");

  bob.addMana("{B}{B}{B}");
  bob.cast(murder, { targets: [bears] });
  talent.destroy();
  bears.removeCounters("+1/+1");
  expect(bears.has("ward"), "The Talent and the counter are gone in response, and so is ward").toBe(false);
  game.resolveAll();
  expect([murder.zone, bears.zone], "Bob can't pay {1}, and Murder is still countered").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
