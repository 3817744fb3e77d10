export const VALID = `func.func @main() {
  func.call @helper() : () -> ()
  return
}
func.func private @helper() {
  return
}
`;

export const TYPO = VALID.replace("call @helper", "call @helpr");

export const MIXED = `#map = affine_map<(d0) -> (d0)>
module attributes {gpu.container_module} {
  memref.global "private" constant @weights : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>
  gpu.module @device {
    gpu.func @blur() kernel { gpu.return }
  }
  llvm.func @puts(!llvm.ptr) -> i32
  func.func private @scale(%x: f32) -> f32 {
    %y = math.sqrt %x : f32
    return %y : f32
  }
  func.func @main(%n: index, %out: memref<4xf32>) {
    %w = memref.get_global @weights : memref<4xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]}
        ins(%w : memref<4xf32>) outs(%out : memref<4xf32>) {
    ^bb0(%a: f32, %b: f32):
      %c = func.call @scale(%a) : (f32) -> f32
      linalg.yield %c : f32
    }
    gpu.launch_func @device::@blur blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}
`;

/** `@f0` calls `@f1`, and so on. The last calls `last`. */
export function chain(length, last = "@f0") {
  const callee = (index) => (index + 1 < length ? `@f${index + 1}` : last);
  return Array.from(
    { length },
    (_, index) =>
      `func.func @f${index}() {\n  func.call ${callee(index)}() : () -> ()\n  return\n}\n`,
  ).join("");
}

export const TAG_DEFINITION = `def My_Dialect : Dialect { let name = "my"; }
def TagOp : Op<My_Dialect, "tag"> { let arguments = (ins StrAttr:$label); }
`;

/** `@root0` calls `@leaf0`, and so on. No pair has to do with another. */
export function pairs(count) {
  return Array.from({ length: count }, (_, index) =>
    VALID.replace("@main", `@root${index}`).replaceAll("@helper", `@leaf${index}`),
  ).join("");
}
