import { expect, scenario } from "judgecall";

export const about = "Thunderfoot Baloth";

export const triggerSurvives = scenario(
  ({ game, alice, bob }) => {
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const baloth = alice.put("battlefield", "Thunderfoot Baloth");
    const familiar = alice.put("battlefield", "Tyrant's Familiar");
    const angel = bob.put("battlefield", "Serra Angel");

    alice.attack(familiar);
    expect(game.stack[0]?.source, "With Isamaru out, the Familiar's attack triggers").toBe(familiar);
    expect(baloth.power, "The Baloth has its own lieutenant bonus, and is 7/7").toBe(7);
    isamaru.destroy();
    alice.choose(true);
    game.resolve();
    expect(
      [familiar.power, angel.zone],
      "Isamaru dies in response and the Familiar loses its bonus, but the trigger still kills the Angel",
    ).toEqual([5, "graveyard"]);
  },
  { format: "commander" },
);

export const stolenBaloth = scenario(
  ({ alice, bob }) => {
    const baloth = bob.put("battlefield", "Thunderfoot Baloth", { controller: alice });
    const bobs = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });

    expect(baloth.power, "Alice has Bob's Baloth, and his having his commander does nothing for it").toBe(5);
    bobs.controller = alice;
    expect(baloth.power, "Nor does her controlling his commander").toBe(5);
    alice.put("battlefield", "Thalia, Guardian of Thraben", { commander: true });
    expect(baloth.power, "With her own commander, it is 7/7").toBe(7);
  },
  { format: "commander" },
);

export const onlyOnBattlefield = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    const baloth = alice.put("battlefield", "Thunderfoot Baloth");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const shock = bob.put("hand", "Shock");
    const ray = bob.put("hand", "Ray of Command");

    expect(baloth.power, "There is no bonus while Isamaru is in the command zone").toBe(5);
    alice.cast(isamaru);
    expect(baloth.power, "Nor while he is on the stack").toBe(5);
    game.resolve();
    bob.cast(shock, { targets: [bears] });
    game.resolve();
    expect([baloth.power, bears.zone], "Once he is out, the Baloth is 7/7 and the Bears survive Shock").toEqual([
      7,
      "battlefield",
    ]);
    bob.cast(ray, { targets: [isamaru] });
    game.resolve();
    expect([baloth.power, bears.zone], "When Bob takes him, the bonus ends and that damage kills the Bears").toEqual([
      5,
      "graveyard",
    ]);
  },
  { format: "commander" },
);
