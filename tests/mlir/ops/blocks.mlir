// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Blocks, their labels and their terminators.

func.func @f() {
  // expected-error@+1 {{reference to an undefined block}}
  cf.br ^one
^two:
  // expected-error@+1 {{reference to an undefined block}}
  "x.branch"()[^three, ^four] : () -> ()
}

// -----

func.func @f() {
^a:
  cf.br ^a
// expected-error@+1 {{redefinition of block '^a'}}
^a:
  return
}

// -----

func.func @f(%a: i1) {
// expected-error@+1 {{invalid block name in region with named arguments}}
^entry:
  return
}

// -----

func.func @f() {
// expected-error@+1 {{expected ':' and type for SSA operand}}
^a(%x i1):
  return
}

// -----

func.func @f() {
// expected-error@+1 {{expected ':' after block name}}
^a
  return
}

// -----

// expected-error@+1 {{entry block of region may not have predecessors}}
func.func @f() {
^entry:
  cf.br ^entry
}

// -----

// expected-error@+1 {{empty block: expect at least a terminator}}
func.func @f() {
  return
^empty:
}

// -----

func.func @f(%x: f32) {
  %a = arith.addf %x, %x : f32
  // expected-error@+1 {{block with no terminator, has %1 = "arith.mulf"(%0, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32}}
  %b = arith.mulf %a, %x : f32
}

// -----

func.func @f() {
  // expected-error@+1 {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{operation with block successors must terminate its parent block}}
  "x.branch"()[^next] : () -> ()
  return
^next:
  return
}

// -----

// A label belongs to its own region.
func.func @f() {
  "x.outer"() ({
    // expected-error@+1 {{reference to an undefined block}}
    "x.branch"()[^next] : () -> ()
  }) : () -> ()
  return
^next:
  return
}

// -----

// expected-error@+1 {{'builtin.module' op expects region #0 to have 0 or 1 blocks}}
"builtin.module"() ({
^a:
^b:
}) : () -> ()

// -----

// expected-error@+1 {{'builtin.module' op region should have no arguments}}
"builtin.module"() ({
^a(%x: i1):
}) : () -> ()

// -----

// expected-error@+1 {{'test.symbol_scope' op expects a non-empty block}}
"test.symbol_scope"() ({
^a:
}) : () -> ()

// -----

// expected-error@+2 {{'test.symbol_scope' op expects regions to end with 'test.finish', found 'x.end'}}
// expected-note@+1 {{in custom textual format, the absence of terminator implies 'test.finish'}}
"test.symbol_scope"() ({
  "x.end"() : () -> ()
}) : () -> ()

// -----

// expected-error@+1 {{'test.symbol_table_region' op region #0 ('region') failed to verify constraint: region with 1 blocks}}
"test.symbol_table_region"() ({}) : () -> ()
