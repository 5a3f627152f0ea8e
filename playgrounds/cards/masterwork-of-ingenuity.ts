import { expect, scenario } from "judgecall";

export const about = "Masterwork of Ingenuity";

export const entersUnattached = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  const masterwork = alice.put("battlefield", "Masterwork of Ingenuity", { asEffect: true });
  alice.choose(splitter);
  expect(
    [masterwork.name, masterwork.attachedTo],
    "It copies the Bears' Bonesplitter, but isn't attached to them",
  ).toEqual(["Bonesplitter", undefined]);
});
