// Edit anything: it is verified as you type.
// Click a @name, here or in the graph, to ask why.
module @app {
  // Public: it may have callers that we cannot see.
  func.func @main(%x: i32) -> i32
      attributes {app.plugin = @math::@square} {
    func.call @log(%x) : (i32) -> ()
    return %x : i32
  }
  func.func private @log(i32)

  module @math {
    // Nested: the tables around @math may name it.
    func.func nested @square(%x: i32) -> i32 {
      %y = func.call @mul(%x, %x) : (i32, i32) -> i32
      return %y : i32
    }
    // Private: only @math may name it.
    func.func private @mul(%a: i32, %b: i32) -> i32 {
      %y = arith.muli %a, %b : i32
      return %y : i32
    }
    // Private and unused, so symbol-dce removes it.
    func.func private @cube(%x: i32) -> i32 {
      %y = arith.muli %x, %x : i32
      %z = arith.muli %y, %x : i32
      return %z : i32
    }
  }
}
