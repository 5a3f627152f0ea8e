import { expect, scenario } from "judgecall";

export const about = "Ram Through";

export const whatIsExcess = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const sentinel = bob.put("battlefield", "Darksteel Sentinel", { damage: 1 });

  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, sentinel] });
  game.resolve();
  expect(
    [sentinel.zone, sentinel.damage, bob.life],
    "The indestructible 3/3 had 1 damage already, so 2 is lethal and Bob is dealt the other 4",
  ).toEqual(["battlefield", 3, 16]);
});

export const preventionIgnored = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Inviolability", { attachedTo: bears });
  bob.put("battlefield", "Urza's Armor");

  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, bears] });
  game.resolve();
  expect(bears.damage, "The 2 damage that counts as lethal to the Bears is prevented").toBe(0);
  expect(bob.life, "The excess is 4 all the same, and Urza's Armor prevents 1 of it").toBe(17);
});

export const eitherTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, bears] });
  expect(game.stack[0]?.targets, "Alice aims her trampler at the Bears").toEqual([dreadmaw, bears]);
  bears.sacrifice();
  game.resolve();
  expect(bob.life, "They leave in response, so nothing reaches Bob").toBe(20);
  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, giant] });
  dreadmaw.destroy();
  game.resolve();
  expect(
    [giant.damage, bob.life],
    "Next time her own creature leaves, so neither the Giant nor Bob is damaged",
  ).toEqual([0, 20]);
});

export const deathtouch = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw", { counters: { deathtouch: 1 } });
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, angel] });
  game.resolve();
  expect([angel.zone, bob.life], "One damage kills the Angel, and the other 5 go to Bob").toEqual(["graveyard", 15]);
});

export const oneEvent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Furnace of Rath");
  const link = alice.put("battlefield", "Spirit Link", { attachedTo: dreadmaw });
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(alice.put("hand", "Ram Through"), { targets: [dreadmaw, myr] });
  game.resolve();
  expect([myr.damage, bob.life], "The split of 1 and 5 is doubled to 2 and 10").toEqual([2, 10]);
  expect(
    game.stack.map((item) => item.source),
    "Spirit Link triggers just once, for damage that is dealt all at once",
  ).toEqual([link]);
});
