// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Custom-form op names, and the default dialect that completes a short one.

module {
  func.func @f() {
    "x.inherits"() ({
      // expected-error@+1 {{'func.call' op 'f' does not reference a valid function}}
      call @f() : () -> ()
    }) : () -> ()
    builtin.module {}
    return
  }
}

// -----

// expected-error@+1 {{custom op 'func.cal' is unknown}}
func.cal @f() : () -> ()

// -----

// expected-error@+2 {{Dialect `x' not found for custom op 'x.custom'}}
// expected-note@+1 {{Available dialects: acc, affine}}
x.custom

// -----

// expected-error@+1 {{custom op 'call' is unknown (tried 'builtin.call' as well)}}
call @f() : () -> ()

// -----

func.func @f() {
  // expected-error@+1 {{custom op 'module' is unknown (tried 'func.module' as well)}}
  module {}
  return
}

// -----

func.func @f(%c: i1) {
  scf.if %c {
    // expected-error@+2 {{Dialect `' not found for custom op 'call'  (tried '.call' as well)}}
    // expected-note@+1 {{Available dialects: acc, affine}}
    call @f(%c) : (i1) -> ()
  }
  return
}

// -----

// expected-error@+1 {{custom op 'test.symbol' has no custom assembly form}}
test.symbol

// -----

func.func @f() {
  return
// expected-error@+1 {{expected operation name in quotes}}
}
}

// -----

// expected-error@+1 {{unexpected character}}
"x.op"() : () -> () ~

// -----

// expected-error@+1 {{expected '"' in string literal}}
"x.op"() {a = "open} : () -> ()

// -----

// expected-error@+1 {{unknown escape in string literal}}
"x.op"() {a = "\q"} : () -> ()

// -----

// expected-error@+1 {{@ identifier expected to start with letter or '_'}}
"x.op"() {a = @1} : () -> ()

// -----

// expected-error@+1 {{invalid SSA name}}
"x.op"(% ) : () -> ()
