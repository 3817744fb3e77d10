import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { link } from "../support/internals.mjs";

const { decodeLink, encodeLink, linkCaveat } = link;

/** Built as docs/links.md says, without the encoder under test. */
function linkHolding(json) {
  const deflated = deflateSync(json);
  const size = Buffer.alloc(3);
  size.writeUIntBE(deflated.length, 0, 3);
  return `#v1=${Buffer.concat([size, deflated]).toString("base64url")}`;
}

const refuses = (text, reason) =>
  assert.rejects(decodeLink(text), { name: "LinkError", reason }, text.slice(0, 200));

// These links are out in the world. Add to the file, and never change or remove an entry.
const fixtures = JSON.parse(readFileSync(new URL("fixtures.json", import.meta.url), "utf8"));

for (const { name, link: text, state } of fixtures) {
  test(`this link still opens: ${name}`, async () =>
    assert.deepEqual(await decodeLink(text), state));
}

const state = { source: "func.func private @f()\n".repeat(3), options: { order: "op-first" } };
const whole = await encodeLink(state);

test("a link that is cut off anywhere says so", async () => {
  for (let end = "#v1=".length; end < whole.length; end++)
    await refuses(whole.slice(0, end), "cut-off");
  await refuses("#src=caf%C3", "cut-off");
});

test("a link with an altered character in its data is corrupt", async () => {
  for (let i = "#v1=size".length; i < whole.length - 1; i++) {
    // Deflate has a few bits of padding, which may change freely.
    const altered = whole.slice(0, i) + (whole[i] === "A" ? "_" : "A") + whole.slice(i + 1);
    await decodeLink(altered).then(
      (decoded) => assert.deepEqual(decoded, state),
      (error) => assert.equal(error.reason, "corrupt"),
    );
  }
});

test("a link that holds something else is corrupt", async () => {
  for (const json of [
    "{",
    "null",
    "[]",
    "{}",
    '{"source":1}',
    '{"source":"","options":{"order":1}}',
    '{"source":"","view":{"symbol":"f"}}',
    '{"source":"","view":{"selection":{}}}',
    '{"source":"","view":{"cursor":[-1,0]}}',
  ]) {
    await refuses(linkHolding(json), "corrupt");
  }
  for (const text of [
    "#v1=this-is-not-a-link",
    "#v1=$$$$",
    "#v0=AAAA",
    `${whole}AAAA`,
    "#src=%FF%FEx",
    "#other",
  ]) {
    await refuses(text, "corrupt");
  }
});

test("a later version, or a later option value, is from a newer Symscope", async () => {
  await refuses(whole.replace("v1", "v2"), "newer-version");
  await refuses(linkHolding('{"source":"","options":{"order":"random"}}'), "newer-version");
});

test("the limit is 8 MiB, for reading and for writing", async () => {
  const ofSize = (size) => JSON.stringify({ source: "x".repeat(size - '{"source":""}'.length) });
  await decodeLink(linkHolding(ofSize(8 * 2 ** 20)));
  await refuses(linkHolding(ofSize(8 * 2 ** 20 + 1)), "too-large");
  await assert.rejects(encodeLink({ source: "x".repeat(8 * 2 ** 20), options: {} }), {
    reason: "too-large",
  });
});

test("line breaks and closing punctuation around a link do no harm", async () => {
  assert.deepEqual(
    await decodeLink(`${whole.slice(0, 20)}\n${whole.slice(20, 30)}%20${whole.slice(30)}).`),
    state,
  );
});

test("unknown fields are dropped", async () => {
  const json = '{"source":"a","theme":1,"options":{"__proto__":{"x":1},"colour":2}}';
  assert.deepEqual(await decodeLink(linkHolding(json)), { source: "a", options: {} });
});

test("a mark after a link does no harm as a browser escapes it, unless the link is cut off", async () => {
  for (const mark of [">", '"', "…", "”", '">text</a>']) {
    for (const tail of [mark, encodeURI(mark)]) {
      assert.deepEqual(await decodeLink(whole + tail), state);
      await refuses(whole.slice(0, -5) + tail, "cut-off");
    }
  }
});

test("a value's name that a hand-written link takes for an escape is named", async () => {
  await assert.rejects(decodeLink("#src=%acc%20=%20x"), /%acc is not.*%25acc/);
  await assert.rejects(decodeLink("#src=return%20%c2"), /%25c2/);
  assert.match(linkCaveat("#src=%10%20=%20x"), /%2510/);
  assert.match(linkCaveat("#src=return%20%42"), /%2542/);
  assert.match(linkCaveat("#src=func.func%E2%80%A6"), /cut off/);
  for (const stray of ["f()>", "}%0A%22"])
    assert.match(linkCaveat(`#src=${stray}`), /last character/);
  for (const closed of ["#map=affine_map%3C()-%3E()%3E", '"f()"'])
    assert.equal(linkCaveat(`#src=${closed}`), undefined);
  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
  for (const encode of [encodeURIComponent, encodeURI])
    assert.equal(linkCaveat(`#src=${encode(`${printable}%10 é\t\r\n\x1b[0m`)}`), undefined);
});
