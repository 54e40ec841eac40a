/** The app is built as ES2020, and the oldest browsers that it serves lack two corners of that. */
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

/** Chrome before 91 throws on `a?.b(...c, d)`. */
const spreadsInOptionalCall = (node: ts.Node) =>
  ts.isCallChain(node) && node.arguments.slice(0, -1).some(ts.isSpreadElement);

/** Safari before 16.4 refuses the whole file. */
const looksBehind = (node: ts.Node) =>
  ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text);

function tooNew(name: string, code: string): string[] {
  const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest);
  const found: string[] = [];
  (function visit(node: ts.Node) {
    if (spreadsInOptionalCall(node) || looksBehind(node)) found.push(node.getText(file));
    ts.forEachChild(node, visit);
  })(file);
  return found;
}

test("both corners are found, and their harmless neighbours are not", () => {
  const code = "a?.b(...c, d); a?.b(d, ...c); a.b(...c, d); /(?<!x)y/; /(?<name>y)/";
  expect(tooNew("sample.ts", code)).toEqual(["a?.b(...c, d)", "/(?<!x)y/"]);
});

test("what tells a browser that it is too old has no syntax newer than ES5", () => {
  for (const name of ["check.js", "instead.js"]) {
    const code = readFileSync(`public/old-browser/${name}`, "utf8");
    const as = (target: ts.ScriptTarget) => ts.transpile(code, { target });
    expect(as(ts.ScriptTarget.ES5)).toBe(as(ts.ScriptTarget.ESNext));
    // TypeScript leaves a comma after the last argument out of both.
    expect(code).not.toMatch(/,\s*\)/);
  }
});

test("the app uses neither", () => {
  const names = readdirSync("src", { recursive: true, encoding: "utf8" });
  const sources = names.filter((name) => /\.tsx?$/.test(name));
  expect(sources).toContain("main.tsx");
  expect(sources.flatMap((name) => tooNew(name, readFileSync(`src/${name}`, "utf8")))).toEqual([]);
});
