import { test } from "node:test";
import { assertCount, assertText, open, withSource } from "./playground.mjs";

const LATER = `func.func private @use(memref<4xf32>)
func.func @main() {
  %a = memref.alloc() alignment = 64 : memref<4xf32>
  %b = memref.alloc() alignment = 16 : memref<4xf32>
  call @use(%a) : (memref<4xf32>) -> ()
  return
}
`;

test("IR of another version can be read loosely, from its error", async (t) => {
  const app = await open(t, withSource(LATER));
  const button = (name) => app.diagnostics.getByRole("button", { name });
  await assertText(app.diagnostics.first(), /the spelling of a later version/);
  await assertCount(app.graph.locator(".symbol .title"), 2);
  await assertCount(button("Read such ops loosely"), 1);
  await button("Read such ops loosely").click();
  await assertText(app.tally, /No errors found · 2 warnings · 2 ops not checked in full/);
  await button("Report them as errors").click();
  await assertText(app.tally, /1 error · 1 hidden error/);
  await button("Use MLIR 22's spelling throughout").click();
  await assertText(app.tally, /^No errors$/);
});
