import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice }) => {
  const ambassador = alice.put("battlefield", "Ambassador Blorpityblorpboop");
  alice.put("battlefield", "Hill Giant");

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect(ambassador.zone, "With no stickers to count, it becomes 0/0 and dies").toBe("graveyard");
});
