// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

ml_program.global private @fixed(dense<4> : tensor<2xi32>) : tensor<2xi32>
ml_program.global public mutable @state : i32 {note}
ml_program.global nested @outside(#ml_program.extern<i32>) : i32
ml_program.func private @declared(i32)
ml_program.func @step(%x: i32) -> i32 {
  %0 = ml_program.global_load_const @fixed : tensor<2xi32>
  %1 = ml_program.global_load @state : i32
  ml_program.global_store @state = %x : i32
  ml_program.return %1 : i32
}

// -----

ml_program.global private mutable @state : i32
ml_program.subgraph @graph() -> i32 {
  %stored = ml_program.global_store_graph @state = %0 ordering(%loaded, %start -> !ml_program.token) : i32
  %0, %loaded = ml_program.global_load_graph @state ordering(() -> !ml_program.token) : i32
  %start = ml_program.token
  ml_program.output %0 : i32
}

// -----

// Plain loads and stores search outward, past a symbol of another kind.
ml_program.global private mutable @g : i32
module {
  func.func private @g()
  %0 = ml_program.global_load @g : i32
  ml_program.global_store @g = %0 : i32
}

// -----

ml_program.global private @g(1 : i32) : i32
module {
  // expected-error @below {{undefined global: @g}}
  %0 = ml_program.global_load_const @g : i32
}

// -----

// expected-error @below {{undefined global: @m::@"a b"}}
%0 = ml_program.global_load @m::@"a b" : i32

// -----

// expected-error @below {{expected 'public', 'private', or 'nested'}}
ml_program.global @g : i32

// -----

// expected-error @below {{immutable global must have an initial value}}
ml_program.global private @g : i32

// -----

ml_program.global private mutable @g : i32
// expected-error @below {{cannot load as const from mutable global @g}}
%0 = ml_program.global_load_const @g : i32

// -----

ml_program.global private mutable @g : i32
// expected-error @below {{cannot load from global typed 'i32' as 'f32'}}
%0 = ml_program.global_load @g : f32

// -----

ml_program.global private @g(1 : i32) : i32
%0 = arith.constant 1 : i32
// expected-error @below {{cannot store to an immutable global @g}}
ml_program.global_store @g = %0 : i32

// -----

ml_program.global private mutable @g : i32
%0 = arith.constant 1 : i64
// expected-error @below {{cannot store to a global typed 'i32' from 'i64'}}
%1 = ml_program.global_store_graph @g = %0 ordering(() -> !ml_program.token) : i64

// -----

// expected-error @below {{result #1 must be Token for establishing execution ordering in a graph, but got 'i32'}}
%0:2 = ml_program.global_load_graph @g ordering(() -> i32) : i32

// -----

// expected-error @below {{invalid kind of attribute specified}}
%0:2 = ml_program.global_load_graph "g" ordering(() -> !ml_program.token) : i32

// -----

// expected-error @below {{symbol declaration cannot have public visibility}}
ml_program.func @declared()

// -----

ml_program.func @f() -> i32 {
  // expected-error @below {{has 0 operands, but enclosing function (@f) returns 1}}
  ml_program.return
}

// -----

ml_program.subgraph @f() -> i32 {
  // expected-error @below {{has 0 operands, but enclosing function (@f) outputs 1}}
  ml_program.output
}

// -----

ml_program.subgraph @f(%x: f32) -> i32 {
  // expected-error @below {{type of output operand 0 ('f32') doesn't match function result type ('i32') in function @f}}
  ml_program.output %x : f32
}

// -----

ml_program.func @f() {
  // expected-error @below {{expects parent op 'ml_program.subgraph'}}
  ml_program.output
}

// -----

ml_program.func @f() -> i32 {
  // expected-error @below {{operand #0 does not dominate this use}}
  %0 = arith.addi %1, %1 : i32
  // expected-note @below {{operand defined here (op in the same block)}}
  %1 = arith.constant 1 : i32
  ml_program.return %0 : i32
}

// -----

// expected-error @below {{expected ':'}}
%0:2 = ml_program.global_load_graph @g order(() -> !ml_program.token) : i32
