import { expect, scenario } from "judgecall";

export const about = "Blood Moon";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const moon = alice.put("battlefield", "Blood Moon");
  alice.put("battlefield", "Life and Limb");
  const ground = alice.put("battlefield", "Stomping Ground");
  const saproling = alice.put("battlefield", "1/1 green Saproling creature token");
  const boomerang = alice.put("hand", "Boomerang");

  expect(
    ground.is("creature"),
    "The older Blood Moon applies first, so Stomping Ground is no Forest and isn't animated",
  ).toBe(false);
  expect(saproling.is("Forest"), "The Saproling becomes a land afterwards, and stays a Forest").toBe(true);

  alice.cast(boomerang, { targets: [moon] });
  game.resolveAll();
  alice.cast(moon);
  game.resolveAll();
  expect(ground.is("creature"), "With Blood Moon the newer, Stomping Ground is animated first").toBe(true);
  expect(saproling.is("Mountain"), "The Saproling is a land in time to become a Mountain").toBe(true);
});
