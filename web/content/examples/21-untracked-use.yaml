title: A use that DCE misses
group: Where MLIR is silent
summary: A reference in a value's type does not keep its target alive.
source: |
  // Choose Rewrite, then "Remove dead symbols", and read the warning.
  func.func private @in_signature()
  func.func private @in_result_type()

  func.func @fill(%a: tensor<8xf32, @in_signature>) {
    %t = "layout.make"() : () -> tensor<8xf32, @in_result_type>
    return
  }
