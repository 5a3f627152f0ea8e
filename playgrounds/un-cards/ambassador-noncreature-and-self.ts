import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast", "Spooky Clown Mox");
  const ring = alice.put("battlefield", "Sol Ring", { tapped: true });
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const strider = alice.put("hand", "Stiltstrider");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ring);
  alice.choose("4/4");
  expect(ring.power, "Sol Ring has a 4/4 sticker, but no power").toBe(undefined);
  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ambassador);
  alice.choose("1/5");

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect(
    [ambassador.power, ambassador.toughness],
    "The 4/4 on the Ring and its own 1/5 make the Ambassador 5/9",
  ).toEqual([5, 9]);
});
