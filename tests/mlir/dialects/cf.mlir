// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%i: i32, %f: f32, %b: i1) {
  cf.assert %b, "must hold"
  cf.br ^one(%i : i32)
^one(%x: i32):
  cf.cond_br %b weights([3, 1]), ^one(%x : i32), ^two
^two:
  cf.cond_br %b, ^two, ^done(%i, %f : i32, f32)
^done(%y: i32, %z: f32):
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  cf.switch %i : i32, [
    default: ^one(%i : i32),
    -1: ^two,
    7: ^done(%i, %f : i32, f32)
  ]
^one(%x: i32):
  cf.switch %x : i32, [default: ^two] {note}
^two:
  return
^done(%y: i32, %z: f32):
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{integer literal not valid for specified type}}
  cf.assert %b, 1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^next(%i : i32)
^next:
  return
}

// -----

func.func @f(%i: i32, %j: i64, %b: i1) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %b, ^next(%j : i64), ^next(%i : i32)
^next(%x: i64):
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %b weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %b weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{invalid kind of type specified: expected builtin.integer, but found 'index'}}
  cf.switch %n : index, [default: ^next]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected 'default'}}
  cf.switch %i : i32, [1: ^next]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{result number not allowed in argument list}}
  cf.switch %i : i32, [default: ^next(%i#0 : i32)]
^next(%x: i32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{number of operands and types do not match: got 2 operands and 1 types}}
  cf.switch %i : i32, [default: ^next, 1: ^next(%i, %i : i32)]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{branch has 1 operands for successor #2, but target block has 0}}
  cf.switch %i : i32, [default: ^next, 1: ^next, 2: ^next(%i : i32)]
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{caseOperands count (0) does not match with the total size (1) specified in attribute 'case_operand_segments'}}
  "cf.switch"(%i)[^next] <{case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'case_operand_segments' attribute cannot have negative elements}}
  "cf.switch"(%i)[^next] <{case_operand_segments = array<i32: -1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'flag' type ('i32') should match case value type ('i64')}}
  "cf.switch"(%i)[^next, ^next] <{case_values = dense<1> : vector<1xi64>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%i)[^next, ^next] <{case_values = dense<1> : vector<2xi32>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

// A case is cut to the flag's width, and printed without a sign.
// Does not survive printing: an empty list of cases is read as none.
func.func @case_values(%bit: i1, %byte: si8, %wide: i128) {
  cf.switch %bit : i1, [default: ^bytes, 1: ^bytes, 2: ^bytes]
^bytes:
  cf.switch %byte : si8, [default: ^words, -1: ^words, 300: ^words]
^words:
  cf.switch %wide : i128, [default: ^none, -1: ^none, 3: ^none]
^none:
  "cf.switch"(%wide)[^end] <{case_operand_segments = array<i32>, case_values = dense<> : tensor<0xi128>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
^end:
  return
}
