import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast");
  const borrowed = bob.put("battlefield", "Hill Giant", { controller: alice });
  const lent = alice.put("battlefield", "Grizzly Bears", { controller: bob });
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  expectIllegal(() => alice.choose(borrowed), "608.2d", "Alice can't sticker Bob's Giant, though she controls it");
  alice.choose(lent);
  alice.choose("4/4");
  expect(lent.power, "She can sticker her own Bears, though Bob controls them").toBe(4);
});
