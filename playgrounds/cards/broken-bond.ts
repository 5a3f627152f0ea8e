import { expect, scenario } from "judgecall";

export const about = "Broken Bond";

export const notALandPlay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const island = alice.put("hand", "Island");

  alice.play(alice.put("hand", "Forest"));
  alice.cast(alice.put("hand", "Broken Bond"), { targets: [ring] });
  game.resolve();
  alice.choose(island);
  expect(
    [island.zone, game.landsPlayed],
    "Alice adds an Island after her Forest, and has still played just one land",
  ).toEqual(["battlefield", 1]);
});

export const needsItsTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bond = alice.put("hand", "Broken Bond");
  const island = alice.put("hand", "Island");
  expect(alice.canCast(bond), "With no artifact or enchantment about, Alice can't cast it").toBe(false);

  const stone = bob.put("battlefield", "Mind Stone");
  alice.cast(bond, { targets: [stone] });
  bob.activate(stone, { ability: 1 });
  game.resolveAll();
  expect([game.question, island.zone], "Bob sacrifices the target in response, so she can't put in her Island").toEqual(
    [undefined, "hand"],
  );
});
