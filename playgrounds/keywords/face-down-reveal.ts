import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bounced = alice.put("battlefield", "Glacial Stalker", { faceDown: true });
  alice.put("battlefield", "War Behemoth", { faceDown: true });
  const countered = alice.put("hand", "Canyon Lurkers");
  const unsummon = bob.put("hand", "Unsummon");
  const cancel = bob.put("hand", "Cancel");
  const first = bob.put("hand", "Lightning Bolt");
  carol.put("battlefield", "Witness of the Ages", { faceDown: true });
  bob.put("battlefield", "Grinning Demon", { faceDown: true });
  const second = bob.put("hand", "Lightning Bolt");

  bob.cast(unsummon, { targets: [bounced] });
  game.resolveAll();
  expect(alice.revealed, "The bounced morph is revealed").toEqual(["Glacial Stalker"]);

  alice.cast(countered, { using: "morph" });
  bob.cast(cancel, { targets: [countered] });
  game.resolveAll();
  expect(alice.revealed.at(-1), "So is a face-down spell that is countered").toBe("Canyon Lurkers");

  carol.life = 3;
  bob.cast(first, { targets: [carol] });
  game.resolveAll();
  expect(carol.revealed, "Carol reveals hers as she leaves the game").toEqual(["Witness of the Ages"]);

  alice.life = 3;
  bob.cast(second, { targets: [alice] });
  game.resolveAll();
  expect([game.winner, bob.revealed], "Even the winner reveals his when the game ends").toEqual([
    bob,
    ["Grinning Demon"],
  ]);
});
