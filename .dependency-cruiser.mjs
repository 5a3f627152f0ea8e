// Imports run one way. `npm run lint` checks it.

/** Each folder of src/, with the others that it may import. */
const MAY_IMPORT = {
  cards: [],
  core: ["cards"],
  oracle: ["cards"],
  scenario: ["cards", "core"],
  reference: ["cards"],
  library: ["cards", "oracle", "scenario", "reference"],
  sweep: ["cards", "core", "oracle", "reference", "library"],
};

/** Tests may reach across: an engine test plays real cards, and so needs the compiler and the data. */
const TESTS = "\\.test\\.tsx?$|/testing/";

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    // Types may refer to each other, as an effect and an ability do. Nothing of such a cycle is left at run time.
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `direction-of-${folder}`,
      comment: `src/${folder} may import ${allowed.join(", ") || "no other folder"}.`,
      severity: "error",
      from: { path: `^src/${folder}/`, pathNot: TESTS },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    {
      name: "commands-on-top",
      comment: "Only commands import src/cli and src/check.",
      severity: "error",
      from: { pathNot: `^src/(cli|check)/|${TESTS}` },
      to: { path: "^src/(cli|check)/" },
    },
    {
      name: "no-node-in-the-engine",
      comment: "The engine also runs in the browser.",
      severity: "error",
      from: { path: "^src/(cards|core|oracle|scenario)/", pathNot: TESTS },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-tests-in-source", severity: "error", from: { pathNot: TESTS }, to: { path: `^src/.*(${TESTS})` } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: "specify",
  },
};
