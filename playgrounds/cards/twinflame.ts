import { expect, scenario } from "judgecall";

export const about = "Twinflame";

export const freeButStrives = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Omniscience");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const twinflame = alice.put("hand", "Twinflame");

  alice.cast(twinflame, { using: "free", targets: [bears, giant] });
  expect(twinflame.manaSpent, "Alice pays three mana for the second target").toBe(3);
});

export const whatIsExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Twinflame"), { targets: [bears] });
  game.resolveAll();
  const first = alice.card("Grizzly Bears", "battlefield", 1);
  const second = alice.card("Grizzly Bears", "battlefield", 2);
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, first);
  game.advanceTo("upkeep", bob);
  expect([first.zone, second.zone], "Both tokens are exiled").toEqual(["exile", "exile"]);
  expect([clone.zone, clone.has("haste")], "The Clone stays, and has haste").toEqual(["battlefield", true]);
});

export const copyKeepsTheCount = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");
  const angel = alice.put("battlefield", "Serra Angel");
  const twinflame = alice.put("hand", "Twinflame");

  alice.cast(twinflame, { targets: [bears, giant] });
  alice.cast(alice.put("hand", "Twincast"), { targets: [twinflame] });
  game.resolve();
  expect(
    game.isLegal(() => {
      alice.choose(bears);
      alice.choose(giant);
    }),
    "Alice could keep both targets",
  ).toBe(true);
  expect(
    game.isLegal(() => {
      alice.choose(lions);
      alice.choose(angel);
    }),
    "She could change both",
  ).toBe(true);
  alice.choose(lions);
  alice.choose(giant);
  expect([game.question, game.stack[0]?.targets], "She changes one, and the copy has exactly two").toEqual([
    undefined,
    [lions, giant],
  ]);
});

export const noNewTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const twinflame = alice.put("hand", "Twinflame");

  alice.cast(twinflame, { targets: [bears] });
  bob.cast(bob.put("hand", "Twincast"), { targets: [twinflame] });
  game.resolve();
  expect(game.stack[0]?.targets, "Bob has no creature, so his copy still targets Alice's Bears").toEqual([bears]);
  game.resolveAll();
  expect(bob.cards("battlefield"), "They are an illegal target for him, so he gets no token").toEqual([]);
});

export const copiesAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.cast(alice.put("hand", "Advent of the Wurm"));
  game.resolveAll();
  const wurm = alice.card("Wurm Token");
  wurm.addCounters("+1/+1");

  alice.cast(alice.put("hand", "Twinflame"), { targets: [wurm] });
  game.resolveAll();
  const copy = alice.card("Wurm Token", "battlefield", 1);
  expect(
    [copy.power, copy.toughness, copy.colors, copy.has("trample")],
    "The copy is a green 5/5 with trample",
  ).toEqual([5, 5, ["G"], true]);
});

export const manaValue = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const twinflame = alice.put("hand", "Twinflame");

  alice.cast(twinflame, { targets: [bears, giant] });
  expect([twinflame.manaSpent, twinflame.manaValue], "Alice pays five mana, and the mana value is still 2").toEqual([
    5, 2,
  ]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Rancor", { attachedTo: bears });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  game.resolveAll();

  alice.cast(alice.put("hand", "Twinflame"), { targets: [bears] });
  game.resolveAll();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  expect([token.colors, token.is("Bear"), token.is("Frog")], "The token is a green Bear, not a blue Frog").toEqual([
    ["G"],
    true,
    false,
  ]);
  expect(
    [token.power, token.toughness, token.tapped],
    "It is an untapped 2/2, with nothing from the counter, the Aura or the Equipment",
  ).toEqual([2, 2, false]);
});

export const seeEachOther = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Soul Warden");
  const second = alice.put("battlefield", "Essence Warden");

  alice.cast(alice.put("hand", "Twinflame"), { targets: [first, second] });
  game.resolve();
  game.chooseFreely();
  expect(
    game.stack.filter((item) => item.source.token),
    "Each token Warden triggers for the other",
  ).toHaveLength(2);
});

export const anyNumber = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const twinflame = alice.put("hand", "Twinflame");

  expect(alice.canCast(twinflame, { targets: [] }), "Alice could cast it with no targets").toBe(true);
  expect(alice.canCast(twinflame, { targets: [bears, bears] }), "She can't target the Bears twice").toBe(false);
  alice.cast(twinflame, { targets: [bears, giant] });
  expect(game.stack[0]?.targets, "Her two targets are fixed on the stack").toEqual([bears, giant]);
});
