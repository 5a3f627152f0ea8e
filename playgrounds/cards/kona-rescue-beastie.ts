import { expect, scenario } from "judgecall";

export const about = "Kona, Rescue Beastie";

export const secondMainOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const kona = alice.put("battlefield", "Kona, Rescue Beastie");

  alice.attack(kona);
  game.advanceTo("postcombat main");
  expect(game.stack, "Kona triggers in Alice's second main phase").toHaveLength(1);
  game.resolveAll();
  game.chooseFreely();
  alice.cast(alice.put("hand", "Relentless Assault"));
  game.resolveAll();
  alice.attack(kona);
  game.advanceTo("postcombat main");
  expect([game.turn, kona.tapped, game.stack.length], "Kona is tapped again in her third, and doesn't trigger").toEqual(
    [1, true, 0],
  );
});
