import { expect, scenario } from "judgecall";

export const cumulative = scenario(
  ({ game, alice, bob, card }) => {
    const metallic = alice.put("battlefield", "Metallic Sliver");
    const strength = () => (metallic.power ?? 0) + (metallic.toughness ?? 0) + metallic.abilities.length;
    const alone = strength();
    const first = alice.put("battlefield", card.name);
    game.chooseFreely();
    const gift = strength() - alone;
    const second = alice.put("battlefield", card.name);
    game.chooseFreely();
    expect(
      gift > 0 && strength() === alone + 2 * gift,
      "With a second one, Metallic Sliver has the bonus or ability twice",
    ).toBe(true);
    first.remove();
    second.remove();

    alice.put("battlefield", "Winged Sliver").duplicate();
    const drake = bob.put("battlefield", "Wind Drake");
    alice.attack(metallic);
    expect(bob.canBlock([drake, metallic]), "Having flying twice is no better: one flier can still block it").toBe(
      true,
    );
  },
  { card: "Muscle Sliver", fits: (card) => card.says("strengthens Slivers") },
);

export const noLongerASliver = scenario(
  ({ game, alice, card }) => {
    const metallic = alice.put("battlefield", "Metallic Sliver");
    const printed = alice.put("exile", card.name);
    const looks = (one = metallic) => [one.power, one.toughness, one.abilities];
    const alone = looks(metallic);
    const sliver = alice.put("battlefield", card.name);
    const changeling = alice.put("battlefield", "Amoeboid Changeling");

    expect(looks(sliver), "As a Sliver, it is affected by its own ability").not.toEqual(looks(printed));
    alice.activate(changeling, { ability: 1, targets: [sliver] });
    game.resolve();
    expect(looks(sliver), "Once it has lost its creature types, it no longer is").toEqual(looks(printed));
    expect(looks(metallic), "Metallic Sliver is still affected").not.toEqual(alone);
  },
  { card: "Muscle Sliver", fits: (card) => card.says("strengthens Slivers") && !card.says("keeps spells away") },
);
