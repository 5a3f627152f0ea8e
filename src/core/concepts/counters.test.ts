import { expect, size, test } from "../testing/kit.ts";

test("122.1, 122.1a, 122.3: counters change power and toughness, and only +1/+1 and -1/-1 cancel", ({ alice }) => {
  const elf = alice.creature("3/3", "", { counters: { "+1/+1": 3, "+2/+0": 1, "-0/-1": 1 } });
  alice.effect("Put two -1/-1 counters on target creature.", elf);
  expect([size(elf), elf.counters("+1/+1"), elf.counters("-1/-1")]).toEqual(["6/3", 1, 0]);
});

test("122.1c: a shield counter stops damage or a destroying effect, but not lethal damage already marked", ({
  alice,
  bob,
}) => {
  const elf = alice.creature("2/2", "", { counters: { shield: 3 }, damage: 1 });
  bob.effect("~ deals 5 damage to target creature.", elf);
  bob.effect("Destroy target creature.", elf);
  expect([elf.counters("shield"), elf.damage]).toEqual([1, 1]);
  bob.effect("Target creature gets -1/-1 until end of turn.", elf);
  expect(elf.zone).toBe("graveyard");
});

test("122.1d: one stun counter goes in place of each untapping", ({ alice }) => {
  const elf = alice.creature("2/2", "", { counters: { stun: 2 }, tapped: true });
  elf.untap();
  expect([elf.tapped, elf.counters("stun")]).toEqual([true, 1]);
});

test("122.1h: a finality counter exiles in place of dying", ({ alice }) => {
  const elf = alice.creature("2/2", "When this creature dies, you gain 1 life.", { counters: { finality: 1 } });
  alice.effect("Sacrifice a creature.");
  expect([elf.zone, alice.life]).toEqual(["exile", 20]);
});

test("122.1j: a hone counter on an Equipment adds to its creature's power", ({ alice }) => {
  const elf = alice.creature();
  alice.permanent("Artifact — Equipment", "", { attachedTo: elf, counters: { hone: 2 } });
  expect(size(elf)).toBe("4/2");
});

test("122.4: counters above a permanent's limit are removed", ({ alice }) => {
  const elf = alice.creature("2/2", "This creature can't have more than three dream counters on it.");
  alice.effect("Put five dream counters on target creature.", elf);
  expect(elf.counters("dream")).toBe(3);
});

test("122.6, 122.6a: a permanent's controller puts on it the counters that it enters with", ({ alice, bob }) => {
  alice.permanent("Enchantment", "Whenever you put one or more +1/+1 counters on a creature, you gain 1 life.");
  alice.creature("0/0", "This creature enters with two +1/+1 counters on it.", { zone: "graveyard" });
  bob.effect("Return all creature cards from all graveyards to the battlefield under their owners' control.");
  expect(alice.life).toBe(21);
});

test("122.7: the third counter is put on by any event that passes three", ({ alice }) => {
  const relic = alice.permanent("Artifact", "When the third charge counter is put on this artifact, you gain 1 life.");
  const lives = [1, 2, 3].map(() => {
    alice.effect("Put two charge counters on target artifact.", relic);
    return alice.life;
  });
  expect(lives).toEqual([20, 21, 21]);
});

test("122.8, 122.9: the counters of a creature that has left are matched, kind by kind", ({ game, alice }) => {
  const [heir, counters] = [alice.creature(), { "+1/+1": 2, flying: 1 }];
  alice
    .creature("1/1", "When this creature dies, put its counters on target creature you control.", { counters })
    .destroy();
  game.resolveAll();
  alice.activateAndResolve(
    alice.creature("1/1", "Sacrifice this creature: Put its counters on target creature you control.", { counters }),
    { targets: [heir] },
  );
  expect([size(heir), heir.counters("flying")]).toEqual(["6/6", 2]);
});
