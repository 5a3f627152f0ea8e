import { describe, expect, it } from "vitest";
import { loadScript, ScriptError } from "./script.ts";

function run(source, limit = 1000) {
  const log = [];
  const bound = [];
  let ticks = 0;
  const api = { scenario: (play) => play({ alice: "A", bob: "B" }), note: (text) => log.push(text) };
  const exports = loadScript(source, api, {
    enter: (line) => log.push(`>${line}`),
    leave: (line) => log.push(`<${line}`),
    bind: (name, value) => bound.push([name, value]),
    tick: () => {
      if (++ticks > limit) throw new Error("too long");
    },
  });
  return { exports, log: log.join(" "), bound };
}

function refusal(source) {
  try {
    run(source);
  } catch (error) {
    if (error instanceof ScriptError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return "accepted";
}

const IMPORT = 'import { note, scenario, type Card } from "judgecall";\n';

describe("loadScript", () => {
  it("returns the exports of a TypeScript module", () => {
    const { exports } = run('interface A {\n b: 1 }\nexport const about: string = "X"\nexport default (2 as number)');
    expect({ ...exports }).toEqual({ about: "X", default: 2 });
  });

  it("brackets each statement with its first line, in a Windows file too", () => {
    const source = `${IMPORT}note(\n"a")\nfor (const n of [1])\n  note(n);`;
    expect(run(source).log).toBe(">2 a <2 >4 >5 1 <5 <4");
    expect(run(`\uFEFF${source.replaceAll("\n", "\r\n")}`).log).toBe(run(source).log);
  });

  it("leaves a statement that returns, but not one that throws", () => {
    expect(run("function f() {\nif (true) {\nreturn 1 } }\nf()").log).toBe(">4 >2 >3 <3 <2 <4");
    expect(run("try {\nif (true)\nthrow 1 } catch {\n0 }").log).toBe(">1 >2 >3 >4 <4 <1");
  });

  it("keeps the meaning of labels, switches, dangling elses and terse arrows", () => {
    const { exports } =
      run(`const out=[];a:for(let i=0;i<3;i++)for(;;){if(i==1)continue a;else if(i==2)break a;out.push(i);break}
      switch(1){case 1:const z=5;out.push(z);default:out.push(6)}do out.push(7);while(false)
      class A{x=8;static{out.push(9)}}class B extends A{constructor(){super()}}
      out.push(new B().x,(a=>b=>({c:a+b}))(1)(2).c);(()=>{})();export default out`);
    expect(exports.default).toEqual([0, 5, 6, 7, 9, 8, 3]);
  });

  it("binds the parameters and top variables of the scenario's function, and no others", () => {
    const body = "({ alice, bob: rival }) => { const [x] = [1]; let y; { const inner = 0; y = 2; } y = 3; }";
    const expected = { alice: "A", rival: "B", x: 1, y: 3 };
    expect(Object.fromEntries(run(`${IMPORT}const outer = 0; scenario(${body})`).bound)).toEqual(expected);
    expect(Object.fromEntries(run(`${IMPORT}const play = ${body}; scenario(play)`).bound)).toEqual(expected);
  });

  it.each(["while (true);", "for (;;) {}", "do {} while (1)", "const f = () => f(); f()", "(function f() { f() })()"])(
    "lets a hook end %s",
    (source) => expect(() => run(source)).toThrow("too long"),
  );

  it.each([
    ["\n\nconst = 1", /^3: Syntax error/],
    ["f(({ a, b }) => {\na();\nb(;\n});", /^3: Syntax error/],
    ["f(({ a }: T): void => {\ng(() => {\n\na(1 2);\n});\n});", /^4: Syntax error/],
    ["f(({ a }) => {\n\na('open);\n});", /^3: Syntax error/],
    ["const a = 1;\nconst a = 2;", /^2: Syntax error: Identifier 'a' has already been declared/],
    ['\nimport "node:fs";', /^2: .*only "judgecall", not "node:fs"/],
    ['export * from "x";', /^1: .*only "judgecall"/],
    ['import("x")', /^1: A script can only import/],
    ['import { nope } from "judgecall"; nope();', /^1: "judgecall" has no "nope". It has scenario, note/],
    [`${IMPORT}scenario(async () => {})`, /^2: .*Remove "async"/],
    ["[".repeat(40_000), /nested too deeply/],
    [" ".repeat(100_001), /longer than 100000 characters/],
  ])("refuses script %#, naming the line", (source, message) => expect(refusal(source)).toMatch(message));
});

describe.each([
  ["without types", ""],
  ["with types", "\ntype Unused = 1;"],
])("a script %s", (_, types) => {
  it.each([
    ["export default (1, 2)", { default: 2 }],
    ["export const [a, b] = [1, 2]\nexport { a as default, b as c }", { a: 1, b: 2, c: 2, default: 1 }],
    ["export default function f() { return 3 }\nexport const a = f()", { a: 3, default: expect.any(Function) }],
    [
      'export const a = typeof n + typeof all.note\nimport { note as n } from "judgecall"\nimport * as all from "judgecall"',
      { a: "functionfunction" },
    ],
    ['import { Card } from "judgecall"; import unused from "elsewhere"; export const a = 1', { a: 1 }],
    ["const f = (x) => x; export const a = f<number>(4)", { a: 4 }],
  ])("exports what a module would from: %s", (source, exports) => {
    expect(run(source + types).exports).toEqual(exports);
  });
});
