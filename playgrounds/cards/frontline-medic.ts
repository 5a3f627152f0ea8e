import { expect, scenario } from "judgecall";

export const about = "Frontline Medic";

export const differentEffects = scenario(({ game, alice }) => {
  const medic = alice.put("battlefield", "Frontline Medic");
  const elite = alice.put("battlefield", "Boros Elite");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(medic, elite, bears);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [bears.has("indestructible"), bears.power],
    "The Medic's battalion makes the whole team indestructible",
  ).toEqual([true, 2]);
  expect(elite.power, "The Elite's gives only itself +2/+2").toBe(3);
});
