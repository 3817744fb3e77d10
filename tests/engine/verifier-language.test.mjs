import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DIALECT, diagnose, engine, marked, messages, op } from "../support/definitions.mjs";

const FIELDS = `
  let arguments = (ins AnyType:$input, Variadic<AnyType>:$rest, I64Attr:$count, StrAttr:$label,
                       ArrayAttr:$items, OptionalAttr<I64Attr>:$zero, OptionalAttr<I64Attr>:$absent,
                       FlatSymbolRefAttr:$callee, DefaultValuedAttr<I64Attr, "-7">:$level);
  let regions = (region AnyRegion:$body);`;
const SOURCE = `func.func private @callee(i32, f32) -> i1
func.func @f(%m: memref<2x?xf32>, %i: i32) {
  "d.op"(%m, %i, %i) <{count = 3, label = "hi", items = [1, 2, 4], zero = 0, callee = @callee}> ({
  ^entry(%a: i8):
    "x.end"() : () -> ()
  }) : (memref<2x?xf32>, i32, i32) -> ()
  return
}`;
const verifier = (code, methods = "") =>
  op(`${FIELDS} let hasVerifier = 1;
    let extraClassDefinition = [{ ${methods} LogicalResult verify() { ${code} } }];`);
const firstOf = (code, methods) => diagnose(verifier(code, methods), SOURCE)[0];
const CALLEE = "lookupNearestSymbolFrom<FunctionOpInterface>(*this, getCalleeAttr())";

describe("expressions", () => {
  const values = {
    "1 + 2 * getCount() - 8 / 2 % 3": "6",
    'getCount() > 2 && !(getLabel() != "hi") ? "yes" : "no"': "yes",
    "getCountAttr()": "3 : i64",
    "getZero() && !getAbsent() ? *getZero() : -1": "0",
    "getCallee()": "callee",
    "getLevel()": "-7",
    "getItems()[2].getInt() + getItems().size()": "7",
    "getRest().getType()": "'i32', 'i32'",
    "getOperandTypes().back()": "'i32'",
    "cast<MemRefType>(getInput().getType()).getShape()[0]": "2",
    "getInput().getType().hasStaticShape()": "0",
    "getElementTypeOrSelf(getInput()).getWidth()": "32",
    "isa<I32>(getOperand(1).getType()) + isa<IntegerAttr>(getOperand(1).getType())": "1",
    "isa_and_present<IntegerAttr>(getAbsentAttr())": "0",
    "getOperand(1) == getOperand(2) && getOperand(0) != getOperand(1)": "1",
    "getBody().front().getArgument(0).getType()": "'i8'",
    "getParentOfType<func::FuncOp>().getName()": "f",
    '(*this)->hasAttr("label") + hasAttr("other")': "1",
    [`${CALLEE}.getArgumentTypes()`]: "'i32', 'f32'",
    [`${CALLEE}.isPrivate() && ${CALLEE}.isDeclaration()`]: "1",
    'lookupNearestSymbolFrom<ModuleOp>(*this, "callee") == nullptr': "1",
  };
  for (const [expression, expected] of Object.entries(values)) {
    test(expression, () => {
      assert.equal(firstOf(`return emitError() << (${expression});`)?.message, expected);
    });
  }
});

test("loops, variables and methods", () => {
  const code = `int sum = 0;
    for (Attribute item : getItems()) { if (item == 2) continue; sum += twice(item); }
    for (unsigned i = 0; i < 100; ++i) { if (i == 3) break; sum = sum + 1; }
    if (auto text = dyn_cast<StringAttr>(getLabelAttr())) return emitOpError(text.getValue()) << sum;
    else return success();`;
  assert.equal(firstOf(code, "int twice(int n) { return 2 * n; }").message, "'d.op' op hi13");
});

test("a failure without a message still gets one", () => {
  assert.match(firstOf("return failure();").message, /failed verify\(\)/);
  assert.equal(firstOf("return failure(getCount() == 0);"), undefined);
});

describe("would-crash", () => {
  const crashes = {
    "cast<StringAttr>(getCountAttr())": "`getCountAttr()` is a StringAttr",
    "getAbsentAttr().getInt()": "`getAbsentAttr()` is not null",
    "getOperand(9)": "`getOperand(9)` exists",
    "1 / *getZero()": "`*getZero()` can be divided by",
    "getLabel() < 1": "`getLabel()` is a number",
  };
  for (const [expression, assumption] of Object.entries(crashes)) {
    test(expression, () => {
      const { code, message } = firstOf(`${expression}; return success();`);
      assert.equal(code, "would-crash");
      assert.ok(message.endsWith(`it assumes that ${assumption}, which no step checks`), message);
    });
  }

  test("a field that is read ahead of its guard", () => {
    const definitions = verifier("return success(getCount() > 0);");
    const source = SOURCE.replace("count = 3,", "");
    assert.equal(diagnose(definitions, source)[0].code, "missing-attribute");
    const [crash] = diagnose(definitions, source, { order: "op-first" });
    assert.equal(crash.code, "would-crash");
    assert.match(crash.message, /presence of \$count/);
  });
});

describe("every body ends", () => {
  const endless = {
    "a loop": ["for (int i = 0; true; i++) {} return success();"],
    "a recursion": ["return again();", "LogicalResult again() { return again(); }"],
    "a long chain": [`return success(1${" + 1".repeat(20_000)});`],
  };
  for (const [name, parts] of Object.entries(endless)) {
    test(name, () => assert.equal(firstOf(...parts).code, "limit-exceeded"));
  }
});

describe("a body that is not in the language", () => {
  const mistakes = {
    "return success(getCuont());": "getCuont",
    "return success(limit);": "limit",
    "return success(isa<Nothing>(getInput()));": "Nothing",
    "return success(isa(getInput()));": "isa",
    "if (getCount()) return success();": "verify",
    "auto x = 1 return x;": "return",
  };
  for (const [code, place] of Object.entries(mistakes)) {
    test(code, () => assert.deepEqual(marked(verifier(code)), [`definitions error: ${place}`]));
  }

  test("is passed over if it is C++", () => {
    const found = diagnose(verifier("return detail::check(*this);"), SOURCE);
    assert.deepEqual(
      found.map(({ code }) => code),
      ["unchecked-definition"],
    );
  });

  test("is not read unless something calls it", () => {
    assert.equal(firstOf("return success();", "void print() { os << [&] { x; }; }"), undefined);
  });
});

test("an interface's default method yields to the op's, and may wait for the regions", () => {
  const definitions = `${DIALECT}
    def Sized : OpInterface<"Sized"> {
      let methods = [InterfaceMethod<"", "int", "scaled", (ins "int":$by), "", "return by;">];
      let verifyWithRegions = 1;
      let verify = [{ return $_op.emitError() << $_op.scaled(2) << isa<Sized>($_op); }];
    }
    def A : Op<D, "a", [Sized]>;
    def B : Op<D, "b", [Sized]> { let extraClassDeclaration = "int scaled(int n) { return 4 * n; }"; }`;
  const source = '"d.a"() : () -> ()\n"d.b"() : () -> ()';
  assert.deepEqual(messages(definitions, source), ["21", "81"]);
  const step = engine.trace(source, { definitions }).steps.find(({ name }) => name === "Sized");
  assert.equal(step.phase, "region-trait");
});

test("a verifier passes when it needs an op that was read loosely", () => {
  const definitions = verifier('return success(getParentOp()->hasAttr("x"));');
  const inside = (open, close) =>
    SOURCE.replace('"d.op"', `${open}\n"d.op"`).replace("  return", `${close}\nreturn`);
  const codes = (source) => diagnose(definitions, source).map(({ code }) => code);
  assert.deepEqual(codes(inside("other.scope {", "}")), []);
  assert.deepEqual(codes(inside('"other.scope"() ({', "}) : () -> ()")), ["invalid-op"]);
});
