title: One message, four causes
group: Start here
summary: mlir-opt says the same of a typo, an outer name, an inner name and a global.
source: |
  // To MLIR, each of these calls "does not reference a valid function".
  // Click a callee to see what is really wrong with it.
  func.func private @outer()

  module @unit {
    func.func @main() {
      func.call @helpr() : () -> ()
      func.call @outer() : () -> ()
      func.call @inner() : () -> ()
      func.call @table() : () -> ()
      return
    }
    func.func private @helper()
    memref.global @table : memref<4xi32>
    module @detail {
      func.func nested @inner()
    }
  }
