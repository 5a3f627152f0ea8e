// Imports run one way. `npm run lint` checks it.
import { FOLDERS, mayImport } from "./src/check/import-direction.ts";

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
    ...FOLDERS.map((folder) => ({
      name: `direction-of-${folder}`,
      comment: `src/${folder} may import ${mayImport(folder).join(", ") || "no other folder"}.`,
      severity: "error",
      from: { path: `^src/${folder}/`, pathNot: TESTS },
      to: { path: "^src/", pathNot: `^src/(${[folder, ...mayImport(folder)].join("|")})/` },
    })),
    {
      name: "plain-data-in-views",
      comment: "Views are given their data, so of src/reference they may use only the types.",
      severity: "error",
      from: { path: "^src/views/", pathNot: TESTS },
      to: { path: "^src/reference/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-node-in-shared-code",
      comment: "These folders also run in the browser.",
      severity: "error",
      from: { path: "^src/(cards|core|oracle|scenario|markup|views)/", pathNot: TESTS },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-tests-in-source", severity: "error", from: { pathNot: TESTS }, to: { path: `^src/.*(${TESTS})` } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: "specify",
  },
};
