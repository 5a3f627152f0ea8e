import { expect, scenario } from "judgecall";

export const crewing = scenario(
  ({ game, alice, bob, card }) => {
    const vehicle = alice.put("battlefield", card.name);
    const crew = { ability: card.ability("crew") };
    const wurm = alice.put("battlefield", "Impervious Greatwurm", { summoningSick: true });
    const bears = alice.put("battlefield", "Grizzly Bears");
    bob.put("battlefield", "Soul Warden");
    expect(
      [vehicle.is("Vehicle"), vehicle.is("artifact"), vehicle.is("creature")],
      "The Vehicle is an artifact, and no creature",
    ).toEqual([true, true, false]);

    alice.activate(vehicle, crew);
    game.chooseFreely(wurm, bears);
    expect(
      [wurm.tapped, bears.tapped],
      "Before Bob can act, Alice has tapped the Wurm and the Bears, which is more than she needs",
    ).toEqual([true, true]);
    expect([wurm.tapped, wurm.summoningSick], "The Wurm crews although it has only just arrived").toEqual([true, true]);
    game.resolveAll();
    game.chooseFreely();
    expect(
      [vehicle.is("creature"), vehicle.basePower, vehicle.baseToughness],
      "It becomes a creature with its printed power and toughness",
    ).toEqual([true, card.power, card.toughness]);
    expect(
      [vehicle.is("creature"), bob.life],
      "It became a creature without entering, so Soul Warden gains Bob nothing",
    ).toEqual([true, 20]);
    const changeling = bob.put("battlefield", "Universal Automaton");
    expect(changeling.is("Vehicle"), "A changeling has every creature type, but isn't a Vehicle").toBe(false);
    const power = vehicle.power;
    const coat = bob.put("battlefield", "Coat of Arms");
    expect(
      [vehicle.is("creature"), vehicle.power],
      "Crewed, it shares no creature type even with the changeling, so Coat of Arms adds nothing",
    ).toEqual([true, power]);
    coat.remove();

    wurm.tapped = false;
    alice.activate(vehicle, crew);
    game.chooseFreely(wurm);
    game.resolveAll();
    game.chooseFreely();
    expect(
      [wurm.tapped, vehicle.basePower, vehicle.baseToughness],
      "Alice can crew it again, which changes nothing",
    ).toEqual([true, card.power, card.toughness]);
    vehicle.addCounters("+1/+1", 1, { asEffect: true });
    vehicle.destroy();
    game.chooseFreely();
    expect(
      [bears.zone, bears.counters("+1/+1"), bears.attachedTo],
      "Giving it a counter and destroying it does nothing to the Bears that crewed it",
    ).toEqual(["battlefield", 0, undefined]);
  },
  {
    card: "Renegade Freighter",
    fits: (card) =>
      card.amount("crew") > 0 && !card.is("creature") && card.toughness !== 0 && !card.says("changes its own power"),
  },
);

export const asACreature = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const vehicle = alice.put("battlefield", card.name, { summoningSick: true });
    const wurm = alice.put("battlefield", "Impervious Greatwurm");
    alice.put("battlefield", "Mirror Gallery");
    alice.activate(vehicle, { ability: card.ability("crew") });
    game.chooseFreely(wurm);
    game.resolveAll();
    game.chooseFreely();

    const copy = alice.put("battlefield", "Sculpting Steel");
    game.chooseFreely(vehicle, true);
    expect(
      [vehicle.is("creature"), copy.name, copy.is("creature")],
      "A copy of the crewed Vehicle isn't a creature",
    ).toEqual([true, card.name, false]);
    alice.put("battlefield", "Ensoul Artifact", { attachedTo: vehicle });
    expect(
      [vehicle.basePower, vehicle.baseToughness],
      "Ensoul Artifact makes it a 5/5, whatever is printed on it",
    ).toEqual([5, 5]);
  },
  {
    card: "Renegade Freighter",
    fits: (card) => card.amount("crew") > 0 && !card.is("creature") && card.toughness !== 0 && !card.has("haste"),
  },
);
