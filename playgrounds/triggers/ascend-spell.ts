import { expect, scenario } from "judgecall";

export const about = "Secrets of the Golden City";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  for (let count = 0; count < 9; count += 1) alice.put("battlefield", "Island");
  const secrets = alice.put("hand", "Secrets of the Golden City");
  const again = alice.put("hand", "Secrets of the Golden City");
  const land = alice.put("hand", "Island");
  const shock = bob.put("hand", "Shock");

  alice.cast(secrets);
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(
    alice.cards("library").length,
    "Alice had ten permanents as she cast it but nine as it resolves, so she draws only two",
  ).toBe(18);

  alice.play(land);
  alice.cast(again);
  game.resolveAll();
  expect(alice.cards("library").length, "With ten as it resolves, she draws three").toBe(15);
});
