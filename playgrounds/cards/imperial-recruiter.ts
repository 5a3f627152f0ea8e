import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Imperial Recruiter";

export const starPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goyf = alice.put("library", "Tarmogoyf");
  const maro = alice.put("library", "Maro");
  bob.put("graveyard", "Shock");
  alice.put("hand", "Forest");
  alice.put("hand", "Forest");
  alice.put("hand", "Forest");

  alice.cast(alice.put("hand", "Imperial Recruiter"));
  game.resolveAll();
  expectIllegal(
    () => alice.choose(maro),
    "701.23a",
    "With three cards in her hand, Maro has power 3 and can't be found",
  );
  alice.choose(goyf);
  expect([goyf.zone, goyf.power], "Tarmogoyf has power 1, so Alice finds it").toEqual(["hand", 1]);
});
