import { expect, scenario } from "judgecall";

export const about = "Opal Palace";

export const twoMana = scenario(
  ({ game, alice }) => {
    const palace = alice.put("battlefield", "Opal Palace");
    alice.put("battlefield", "Mana Reflection");
    const isamaru = alice.put("command", "Isamaru, Hound of Konda", { commanderCasts: 1 });
    alice.addMana("{C}{C}");

    alice.activate(palace, { ability: 1 });
    alice.cast(isamaru);
    game.resolveAll();
    expect(isamaru.counters("+1/+1"), "Cast for the second time with both mana, Isamaru gets four counters").toBe(4);
  },
  { format: "commander" },
);

export const noCommander = scenario(({ alice }) => {
  const palace = alice.put("battlefield", "Opal Palace");
  alice.addMana("{C}");

  alice.activate(palace, { ability: 1 });
  expect([palace.tapped, alice.manaPool], "With no commander, Alice pays and taps the Palace for nothing").toEqual([
    true,
    "",
  ]);
});

export const twoCommanders = scenario(
  ({ game, alice }) => {
    const palace = alice.put("battlefield", "Opal Palace");
    alice.put("command", "Thrasios, Triton Hero");
    alice.put("command", "Tymna the Weaver");
    alice.addMana("{C}");

    alice.activate(palace, { ability: 1 });
    expect(game.question?.options, "Thrasios and Tymna offer every color but red").toEqual(["W", "U", "B", "G"]);
    alice.choose("B");
    expect(alice.manaPool, "Alice gets one mana").toBe("{B}");
  },
  { format: "commander" },
);

export const colorlessCommander = scenario(
  ({ alice }) => {
    const palace = alice.put("battlefield", "Opal Palace");
    alice.put("command", "Hope of Ghirapur");
    alice.addMana("{C}");

    alice.activate(palace, { ability: 1 });
    expect(
      [palace.tapped, alice.manaPool],
      "The Palace makes nothing for Hope of Ghirapur, not even colorless",
    ).toEqual([true, ""]);
  },
  { format: "commander" },
);

export const firstCast = scenario(
  ({ game, alice }) => {
    const palace = alice.put("battlefield", "Opal Palace");
    const isamaru = alice.put("command", "Isamaru, Hound of Konda");
    alice.addMana("{C}");

    alice.activate(palace, { ability: 1 });
    alice.cast(isamaru);
    game.resolveAll();
    expect(isamaru.counters("+1/+1"), "Cast for the first time, Isamaru enters with one counter").toBe(1);
  },
  { format: "commander" },
);
