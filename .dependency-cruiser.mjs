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
    {
      name: "only-binding-keeps-mentions",
      comment: "Phrases build nodes. What has been mentioned is the binding pass's own business: see docs/compiler.md.",
      severity: "error",
      from: { path: "^src/oracle/(words|parser|tree|terms|grammar)/", pathNot: TESTS },
      to: { path: "^src/oracle/(binding|definition|reports)/" },
    },
    {
      name: "phrases-see-no-tokens",
      comment: "Phrases are built from the parser's combinators, boundaries and names: see docs/compiler.md.",
      severity: "error",
      from: { path: "^src/oracle/(grammar|tree|terms)/", pathNot: TESTS },
      to: { path: "^src/oracle/(words/|parser/(core|lexicon|parse|parser|pattern)\\.ts)" },
    },
    {
      name: "binding-knows-no-phrases",
      comment: "The binding pass knows the nodes in src/oracle/tree, and not the phrases that build them.",
      severity: "error",
      from: { path: "^src/oracle/(words|parser|tree|terms|binding)/", pathNot: TESTS },
      to: { path: "^src/oracle/grammar/" },
    },
    { name: "no-tests-in-source", severity: "error", from: { pathNot: TESTS }, to: { path: `^src/.*(${TESTS})` } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: "specify",
  },
};
