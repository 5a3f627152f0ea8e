import { expect, scenario } from "judgecall";

export const about = "Saryth, the Viper's Fang";

export const tappedOrNot = scenario(({ alice }) => {
  const saryth = alice.put("battlefield", "Saryth, the Viper's Fang");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const giant = alice.put("battlefield", "Hill Giant");
  expect(
    [bears.has("deathtouch"), giant.has("hexproof")],
    "With Saryth untapped, the tapped Bears have deathtouch and the untapped Giant hexproof",
  ).toEqual([true, true]);

  saryth.tap();
  expect([bears.has("deathtouch"), giant.has("hexproof")], "With Saryth tapped, they still do").toEqual([true, true]);
});
