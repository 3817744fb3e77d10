// Seeded IR generators. Each takes a scale; scale 1 is about 5 MB of valid IR.

export function random(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function times(count: number, make: (index: number) => string, separator = ""): string {
  return Array.from({ length: Math.ceil(count) }, (_, i) => make(i)).join(separator);
}

/** One flat table: many small functions that call each other. */
export function calls(scale: number, seed = 1): string {
  const pick = random(seed);
  const count = Math.ceil(22000 * scale);
  const name = (i: number): string => `@stage_${i.toString(36)}_kernel`;
  return times(
    count,
    (i) => `func.func ${i % 50 ? "private " : ""}${name(i)}(%x: i32, %y: f32) -> i32 {
  %0 = call ${name(pick(count))}(%x, %y) : (i32, f32) -> i32
  %1 = func.call ${name(pick(count))}(%0, %y) : (i32, f32) -> i32
  return %1 : i32
}
`,
  );
}

/** Many tables two deep, with globals and nested references into them. */
export function nested(scale: number, seed = 2): string {
  const pick = random(seed);
  const libraries = Math.ceil(100 * scale);
  const unit = (u: number): string =>
    `  module @unit${u} attributes {sym_visibility = "nested"} {\n${times(
      20,
      (f) => `\
    memref.global "private" @state${f} : memref<${4 + f}xf32> = uninitialized
    func.func nested @entry${f}() -> memref<${4 + f}xf32> {
      %0 = memref.get_global @state${f} : memref<${4 + f}xf32>
      return %0 : memref<${4 + f}xf32>
    }
`,
    )}  }\n`;
  const reference = (): string => `@lib${pick(libraries)}::@unit${pick(10)}::@entry${pick(20)}`;
  return (
    times(libraries, (l) => `module @lib${l} {\n${times(10, unit)}}\n`) +
    times(
      libraries * 30,
      () => `"app.link"() {uses = [${reference()}, {fallback = ${reference()}}]} : () -> ()\n`,
    )
  );
}

/** Few symbols, long bodies: arithmetic, loops, memory and branches. */
export function bodies(scale: number, seed = 3): string {
  const pick = random(seed);
  const float = (): string | undefined => ["addf", "mulf", "subf", "maximumf"][pick(4)];
  const integer = (): string | undefined => ["addi", "muli", "xori", "andi"][pick(4)];
  return times(1800 * scale, (i) => {
    const buffer = `memref<?x${8 << pick(5)}xf32>`;
    return `func.func @compute${i}(%in: ${buffer}, %n: index, %k0: i64) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = arith.constant ${pick(1000)}.5 : f32
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %init) -> (f32) {
    %v0 = memref.load %in[%i, %c0] : ${buffer}
${times(30, (j) => `    %v${j + 1} = arith.${float()} %v${j}, %v${pick(j + 1)} : f32\n`)}\
    memref.store %v30, %in[%i, %c1] : ${buffer}
    %next = arith.addf %acc, %v30 : f32
    scf.yield %next : f32
  }
${times(25, (j) => `  %k${j + 1} = arith.${integer()} %k${j}, %k${pick(j + 1)} : i64\n`)}\
  %less = arith.cmpi slt, %k25, %k0 : i64
  cf.cond_br %less, ^negate, ^done(%sum : f32)
^negate:
  %minus = arith.negf %sum : f32
  cf.br ^done(%minus : f32)
^done(%result: f32):
  return %result : f32
}
`;
  });
}
