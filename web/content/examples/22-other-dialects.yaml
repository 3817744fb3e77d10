title: Someone else's dialect
group: Where MLIR is silent
summary: mlir-opt cannot parse CIRCT's ops. Symscope reads them loosely, and says so.
source: |
  // The status line says how much was checked in full.
  hw.module private @Adder(in %a : i8, in %b : i8, out sum : i8) {
    %sum = comb.add %a, %b : i8
    hw.output %sum : i8
  }

  hw.module private @Spare(in %a : i8, out b : i8) {
    hw.output %a : i8
  }

  hw.module @Top(in %x : i8, out y : i8) {
    %y = hw.instance "twice" @Adder(a: %x: i8, b: %x: i8) -> (sum: i8)
    hw.output %y : i8
  }
