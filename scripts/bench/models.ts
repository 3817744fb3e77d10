// A network of dense layers, as a compiler has it at four levels. Like a real model, each is one
// long function. Scale 1 is 1 to 4 MB.

import { random, times } from "./workloads.js";

interface Layer {
  index: number;
  /** Its input is `rows` by `from`, and its output `rows` by `to`. */
  from: number;
  to: number;
}

const ROWS = 12;
const WIDTHS = [64, 128, 256, 384, 768, 1536, 3072, 8960];

function layers(count: number, seed: number): Layer[] {
  const pick = random(seed);
  const widths = Array.from(
    { length: Math.ceil(count) + 1 },
    () => WIDTHS[pick(WIDTHS.length)] ?? 0,
  );
  return widths.slice(1).map((to, index) => ({ index, from: widths[index] ?? 0, to }));
}

/** Numbers the values `%_name` as MLIR prints them, and gives each layer its own. `%_in` is the last `%_out`. */
function stack(all: Layer[], body: (layer: Layer) => string): string {
  let [count, input] = [0, "%input"];
  const texts = all.map((layer) => {
    const numbers = new Map([["%_in", input]]);
    const text = body(layer).replace(/%_\w+/g, (name) => {
      if (!numbers.has(name)) numbers.set(name, `%${count++}`);
      return numbers.get(name) ?? name;
    });
    input = numbers.get("%_out") ?? input;
    return text.replace(/^(?=.)/gm, "  ");
  });
  return texts.join("");
}

const shaped =
  (kind: string) =>
  (...sizes: number[]): string =>
    `${kind}<${sizes.join("x")}xf32>`;
const [tensor, memref] = [shaped("tensor"), shaped("memref")];

function model(
  all: Layer[],
  type: typeof tensor,
  start: string,
  body: (layer: Layer) => string,
): string {
  const weights = all.map(({ index, from, to }) => `, %w${index}: ${type(from, to)}`).join("");
  const input = `%input: ${type(ROWS, all[0]?.from ?? 0)}`;
  return `func.func @forward(${input}${weights}) {\n${start}${stack(all, body)}  return\n}\n`;
}

export function tosa(scale: number, seed = 4): string {
  const start = `  %zero = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>\n`;
  const reshape = (name: string, from: string, old: string, ...sizes: number[]): string => {
    const shape = `!tosa.shape<${sizes.length}>`;
    return `%_${name}_shape = tosa.const_shape {values = dense<[${sizes.join(", ")}]> : tensor<${sizes.length}xindex>} : () -> ${shape}
%_${name} = tosa.reshape ${from}, %_${name}_shape : (${old}, ${shape}) -> ${tensor(...sizes)}`;
  };
  return model(layers(900 * scale, seed), tensor, start, ({ index, from, to }) => {
    const [wide, sums] = [tensor(1, ROWS, to), tensor(1, ROWS, 1)];
    return `${reshape("a", "%_in", tensor(ROWS, from), 1, ROWS, from)}
${reshape("b", `%w${index}`, tensor(from, to), 1, from, to)}
%_c = tosa.matmul %_a, %_b, %zero, %zero : (${tensor(1, ROWS, from)}, ${tensor(1, from, to)}, tensor<1xf32>, tensor<1xf32>) -> ${wide}
%_d = tosa.exp %_c : (${wide}) -> ${wide}
%_e = tosa.reduce_sum %_d {axis = 2 : i32} : (${wide}) -> ${sums}
%_f = tosa.reciprocal %_e : (${sums}) -> ${sums}
%_g = tosa.mul %_d, %_f, %shift : (${wide}, ${sums}, tensor<1xi8>) -> ${wide}
%_h = tosa.add %_g, %_c : (${wide}, ${wide}) -> ${wide}
${reshape("out", "%_h", wide, ROWS, to)}\n`;
  });
}

const MAPS = "#all = affine_map<(d0, d1) -> (d0, d1)>\n#row = affine_map<(d0, d1) -> (d0)>\n";
const ZERO = "  %zero = arith.constant 0.000000e+00 : f32\n";

function generic(map: string, iterator: string, operands: string, op: string): string {
  return `linalg.generic {indexing_maps = [#all, ${map}], iterator_types = ["parallel", "${iterator}"]} ${operands} {
^bb0(%in: f32, %out: f32):
  %x = ${op} : f32
  linalg.yield %x : f32
}`;
}

export function linalg(scale: number, seed = 5): string {
  const body = ({ index, from, to }: Layer): string => {
    const [wide, sums] = [tensor(ROWS, to), tensor(ROWS)];
    return `%_a = tensor.empty() : ${wide}
%_b = linalg.fill ins(%zero : f32) outs(%_a : ${wide}) -> ${wide}
%_c = linalg.matmul ins(%_in, %w${index} : ${tensor(ROWS, from)}, ${tensor(from, to)}) outs(%_b : ${wide}) -> ${wide}
%_d = ${generic("#all", "parallel", `ins(%_c : ${wide}) outs(%_a : ${wide})`, "math.exp %in")} -> ${wide}
%_e = tensor.empty() : ${sums}
%_f = ${generic("#row", "reduction", `ins(%_d : ${wide}) outs(%_e : ${sums})`, "arith.addf %in, %out")} -> ${sums}
%expanded_${index} = tensor.expand_shape %_f [[0, 1]] output_shape [${ROWS}, 1] : ${sums} into ${tensor(ROWS, 1)}
%_out = tensor.insert_slice %expanded_${index} into %_d[0, ${index % to}] [${ROWS}, 1] [1, 1] : ${tensor(ROWS, 1)} into ${wide}\n`;
  };
  return MAPS + model(layers(1000 * scale, seed), tensor, ZERO, body);
}

export function buffers(scale: number, seed = 6): string {
  const start = ZERO + [0, 1, ROWS].map((n) => `  %c${n} = arith.constant ${n} : index\n`).join("");
  const body = ({ index, from, to }: Layer): string => {
    const [wide, row] = [memref(ROWS, to), `memref<${to}xf32, strided<[1], offset: ?>>`];
    return `%_a = memref.alloc() {alignment = 64 : i64} : ${wide}
linalg.fill ins(%zero : f32) outs(%_a : ${wide})
linalg.matmul ins(%_in, %w${index} : ${memref(ROWS, from)}, ${memref(from, to)}) outs(%_a : ${wide})
%_out = memref.alloc() {alignment = 64 : i64} : ${wide}
${generic("#all", "parallel", `ins(%_a : ${wide}) outs(%_out : ${wide})`, "math.exp %in")}
scf.for %i = %c0 to %c${ROWS} step %c1 {
  %subview_${index} = memref.subview %_out[%i, 0] [1, ${to}] [1, 1] : ${wide} to ${row}
  %first = memref.load %subview_${index}[%c0] : ${row}
  memref.store %first, %_a[%i, %c1] : ${wide}
}
memref.dealloc %_a : ${wide}\n`;
  };
  return MAPS + model(layers(1200 * scale, seed), memref, start, body);
}

export function llvm(scale: number, seed = 7): string {
  const descriptor = "!llvm.struct<(ptr, ptr, i64, array<2 x i64>, array<2 x i64>)>";
  const body = ({ index, to }: Layer): string => {
    const [test, step, done] = [1, 2, 3].map((n) => `^bb${3 * index + n}`);
    const fields = [
      "%_p, %_d0[0]",
      "%_p, %_d1[1]",
      "%_zero, %_d2[2]",
      "%_size, %_d3[3, 0]",
      "%_one, %_d4[4, 0]",
    ];
    return `${[
      ["zero", 0],
      ["one", 1],
      ["size", to],
    ]
      .map(([name, n]) => `%_${name} = llvm.mlir.constant(${n} : index) : i64`)
      .join("\n")}
%_p = llvm.call @malloc(%_size) : (i64) -> !llvm.ptr
%_d0 = llvm.mlir.poison : ${descriptor}
${fields.map((field, i) => `%_d${i + 1} = llvm.insertvalue ${field} : ${descriptor}`).join("\n")}
llvm.br ${test}(%_zero : i64)
${test}(%_i: i64):  // 2 preds: ^bb${3 * index}, ${step}
%_more = llvm.icmp "slt" %_i, %_size : i64
llvm.cond_br %_more, ${step}, ${done}
${step}:  // pred: ${test}
%_from = llvm.getelementptr inbounds|nuw %_in[%_i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
%_x = llvm.load %_from : !llvm.ptr -> f32
%_y = llvm.fmul %_x, %_x : f32
%_base = llvm.extractvalue %_d5[1] : ${descriptor}
%_to = llvm.getelementptr inbounds|nuw %_base[%_i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
llvm.store %_y, %_to : f32, !llvm.ptr
%_next = llvm.add %_i, %_one overflow<nsw, nuw> : i64
llvm.br ${test}(%_next : i64)
${done}:  // pred: ${test}
%_out = llvm.extractvalue %_d5[0] : ${descriptor}\n`;
  };
  const ops = stack(layers(2000 * scale, seed), body);
  return `llvm.func @malloc(i64) -> !llvm.ptr\nllvm.func @forward(%input: !llvm.ptr) {\n${ops}  llvm.return\n}\n`;
}

/** As --mlir-print-debuginfo has it: an alias on each op, defined at the end. */
export function withLocations(source: string): string {
  let count = 0;
  const located = source.replace(/^(?!#| *\^).*[^{\n]$/gm, (line) => `${line} loc(#loc${count++})`);
  return located + times(count, (i) => `#loc${i} = loc("model.py":${i + 1}:${5 + (i % 20)})\n`);
}

/** Programs of one layer each, of the size of a test or a repro. */
export function smallPrograms(count: number): string[] {
  const levels = [tosa, linalg, buffers, llvm];
  return Array.from(
    { length: count },
    (_, seed) => levels[seed % levels.length]?.(1e-6, seed) ?? "",
  );
}
