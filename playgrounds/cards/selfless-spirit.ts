import { expect, scenario } from "judgecall";

export const about = "Selfless Spirit";

export const onlyThoseThere = scenario(({ game, alice }) => {
  const spirit = alice.put("battlefield", "Selfless Spirit");

  alice.activate(spirit);
  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(bears.has("indestructible"), "The Bears, which arrive in response, gain indestructible").toBe(true);
  expect(giant.has("indestructible"), "The Giant, which arrives afterwards, doesn't").toBe(false);
});
