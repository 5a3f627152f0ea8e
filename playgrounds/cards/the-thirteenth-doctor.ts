import { expect, expectIllegal, scenario } from "judgecall";

export const about = "The Thirteenth Doctor";

export const timeLord = scenario(({ game, alice, bob }) => {
  const doctor = alice.put("battlefield", "The Thirteenth Doctor", { tapped: true, counters: { "+1/+1": 1 } });

  alice.put("battlefield", "Adaptive Automaton", { asEffect: true });
  expectIllegal(() => alice.choose("Time"), "205.3e", "Alice can't choose Time");
  expectIllegal(() => alice.choose("Lord"), "205.3e", "She can't choose Lord");
  alice.choose("Time Lord");
  expect(doctor.power, "She chooses Time Lord, and the Doctor gets +1/+1 on top of her counter").toBe(4);
  expect(bob.put("battlefield", "Lord of Atlantis").is("Lord"), "Lord of Atlantis no longer has the type Lord").toBe(
    false,
  );
  game.advanceTo("end");
  game.resolve();
  expect(doctor.tapped, "The Doctor untaps herself in the end step as usual").toBe(false);
});
