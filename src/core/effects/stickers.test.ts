import { expect, test } from "../testing/kit.ts";

function stick(on, word, after) {
  on.owner.effect("Put a name sticker on target creature you own.", on);
  on.owner.choose(word);
  on.owner.choose(after);
}

test("123.6b example: a name sticker can go before, between or after the words of a name", ({ alice }) => {
  alice.useStickers("Urza's Dark Cannonball");
  const names = [0, 1, 2].map((after) => {
    const cub = alice.creature("2/2", "", { name: "Otter Pup" });
    stick(cub, "Dark", after);
    const { name } = cub;
    alice.effect("Return target creature to its owner's hand.", cub);
    return name;
  });
  expect(names).toEqual(["Dark Otter Pup", "Otter Dark Pup", "Otter Pup Dark"]);
});

test("123.6c example 2: a name sticker keeps its position when its creature becomes a copy", ({ alice, bob }) => {
  alice.useStickers("Urza's Dark Cannonball");
  const horror = alice.creature("2/2", "", { name: "One Who Waits" });
  stick(horror, "Dark", 3);
  expect(horror.name).toBe("One Who Waits Dark");
  const model = bob.creature("2/2", "", { name: "Warden of the Gate" });
  alice.effect("Target creature you control becomes a copy of target creature an opponent controls.", horror, model);
  expect(horror.name).toBe("Warden of the Dark Gate");
});

test("123.6c example 3: a later effect that sets the name covers a name sticker", ({ alice, bob }) => {
  alice.useStickers("Urza's Dark Cannonball");
  const beast = alice.creature("2/2");
  stick(beast, "Dark", 0);
  bob.put("battlefield", "Witness Protection", { attachedTo: beast });
  expect(beast.name).toBe("Legitimate Businessperson");
});
