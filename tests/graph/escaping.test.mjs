import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const input = String.raw`"a\1B[2J.b"() {sym_name = "q\00"} : () -> ()
"c\0A::error::.d\09"() {to = @"\1B[31m"} : () -> ()
"e\C2\9B.f"() {sym_name = "\C2\9B\EF\BF\BF"} : () -> ()`;

for (const format of ["svg", "dot", "mermaid"]) {
  test(`control characters in names are escaped in ${format}`, () => {
    const args = ["dist/cli.js", "graph", "--format", format, "-"];
    const output = execFileSync(process.execPath, args, { input, encoding: "utf8" });
    assert.doesNotMatch(output, /(?!\n)[\p{Cc}\uFFFF]|^::error|[&#]#?(?:0|9|10|27|155);/mu);
    assert.match(output, /0A::error::/);
  });
}
