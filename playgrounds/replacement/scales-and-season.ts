import { expect, scenario } from "judgecall";

export const about = ["Hardened Scales", "Doubling Season"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const scales = alice.put("battlefield", "Hardened Scales");
  const season = alice.put("battlefield", "Doubling Season");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const battlegrowth = alice.put("hand", "Battlegrowth");
  const secondBattlegrowth = alice.put("hand", "Battlegrowth");

  alice.cast(battlegrowth, { targets: [bears] });
  game.resolveAll();
  alice.choose(scales);
  expect(bears.counters("+1/+1"), "Adding one and then doubling gives four").toBe(4);

  alice.cast(secondBattlegrowth, { targets: [giant] });
  game.resolveAll();
  alice.choose(season);
  expect(giant.counters("+1/+1"), "The other order gives only three").toBe(3);
});
