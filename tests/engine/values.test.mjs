import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { load } from "symscope";

const engine = await load();
const messages = (source, options) =>
  engine
    .check(source, options)
    .diagnostics.filter((d) => d.severity === "error")
    .map((d) => d.message);
const usedAs = (defined, used) =>
  `%v = "x.def"() : () -> ${defined}\n"x.use"(%v) : (${used}) -> ()`;

describe("references inside values", () => {
  const cases = [
    ["[{a = distinct[0]<@f>}]", "resolved", true],
    ["tensor<2xf32, @f>", "resolved", true],
    ["dense<0> : tensor<2xi8, @f>", "resolved", false],
    ['#acc.routine_info<[@f, "@text"]>', "resolved", true],
    ["#acc.routine_info<#alias>", "resolved", true],
    ["!async.value<tensor<f32, @f>>", "resolved", true],
    ["#foo.bar<@f>", "resolved", false],
    ["#hw<innerSym@field>", "unknown", false],
    ["#foo.list<[#hw.innerNameRef<@f::@wire>]>", "unknown", false],
  ];
  for (const [value, status, tracked] of cases) {
    test(value, () => {
      const source = `#alias = [@f]\nfunc.func private @f()\n"x.op"() {a = ${value}} : () -> ()`;
      const found = engine
        .analyze(source)
        .uses.map((use) => [
          source.slice(use.range.from, use.range.from + 2),
          use.status,
          use.tracked,
        ]);
      assert.deepEqual(found, [["@f", status, tracked]]);
    });
  }
});

describe("another project's types", () => {
  test("may be the same when the dialect could read them so", () => {
    assert.deepEqual(messages(usedAs("!foo.t<[2, 3], f32>", "!foo.t<[2,3],f32>")), []);
    assert.deepEqual(messages(usedAs("!foo.t<16>", "!foo.t<0x10>")), []);
    assert.deepEqual(messages(usedAs("!foo.t", "!foo.t<default>")), []);
    assert.deepEqual(messages(usedAs("!foo.t<a, b>", "!foo.t<b, a>")), []);
  });

  test("differ only in name, since their dialect may have several spellings", () => {
    assert.match(messages(usedAs("!foo.t<4>", "!foo.u<4>")).join(), /expects different type/);
    assert.deepEqual(messages(usedAs("!foo.t<4xf32>", "!foo.t<8xf32>")), []);
  });

  test("may be elements and memory spaces", () => {
    assert.deepEqual(messages("!t = memref<2x!foo.t, #foo.layout, #foo.space>"), []);
  });
});

describe("aliases", () => {
  test("a broken one is reported once, not at each use", () => {
    const source = "!t = complex<index>\n!u = tuple<!t>\nfunc.func private @f(!u)";
    assert.deepEqual(messages(source), ["invalid element type for complex"]);
  });

  test("a chain that doubles at each link is compared and printed in part", () => {
    const chain = (name, leaf) => {
      const link = (_, i) => `!${name}${i + 1} = tuple<!${name}${i}, !${name}${i}>\n`;
      return `!${name}0 = ${leaf}\n${Array.from({ length: 5000 }, link).join("")}`;
    };
    const aliases = chain("a", "!foo.t<1>") + chain("b", "!foo.t< 1>");
    assert.deepEqual(messages(aliases + usedAs("!a5000", "!b5000")), []);
    const [message] = messages(aliases + usedAs("!a5000", "i1"));
    assert.match(message, /'i1' vs 'tuple<tuple<.*\.\.\.'$/);
  });
});

describe("long affine expressions", () => {
  const map = (expression) => `affine_map<(i)[n] -> (${expression})>`;
  const castFrom = (expression) => {
    const type = `memref<2xf32, ${map(expression)}>`;
    return `%v = "x.def"() : () -> ${type}\nmemref.cast %v : ${type} to memref<2xf32>`;
  };

  test("may have 512 operators, and no more", () => {
    const chain = (count) => `#a = ${map(`i${" floordiv n".repeat(count)}`)}`;
    assert.deepEqual(messages(chain(512)), []);
    assert.deepEqual(
      engine.check(chain(513)).diagnostics.map((d) => [d.code, d.message]),
      [["limit-exceeded", "an affine expression has more than 512 operators"]],
    );
  });

  test("may be of any length if they simplify", () => {
    assert.deepEqual(messages(castFrom(`i${" + 2 - 2".repeat(100_000)}`)), []);
  });

  test("give their strides near the limit", () => {
    assert.deepEqual(messages(castFrom(`i${" + n".repeat(170)}${" - n".repeat(170)}`)), []);
  });

  test("are not multiplied out where each remainder would double them", () => {
    const remainders = Array.from({ length: 512 }, (_, i) => ` mod ${5000 - i}`).join("");
    assert.match(messages(castFrom(`i${remainders}`)).join(), /cast incompatible/);
  });
});

describe("values nested past the limit", () => {
  const cases = [
    ["", "["],
    ["", "{a = "],
    ["", "tuple<"],
    ["", "("],
    ["dense<", "["],
    ["dense<", "("],
    ["loc(", '"name"('],
    ["affine_map<() -> (", "-("],
  ];
  for (const [start, level] of cases) {
    test(start + level, () => {
      const { diagnostics } = engine.check(`#a = ${start}${level.repeat(100_000)}`);
      assert.deepEqual(
        diagnostics.map((d) => d.code),
        ["limit-exceeded"],
      );
    });
  }
});
