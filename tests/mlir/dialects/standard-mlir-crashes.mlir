// RUN: symscope check %s --split-input-file --verify-diagnostics

// mlir-opt 22 crashes on each of these.

func.func @f(%i: i32, %vb: vector<4xi1>) {
  // expected-error @below {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %vb, %i, %i : vector<4xi1>, i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{attribute 'case_operand_segments' must have 1 elements, but got 0}}
  "cf.switch"(%i)[^next, ^next] <{case_values = dense<1> : vector<1xi32>, case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

// expected-error @below {{initial value expected to be a tensor, but was of type 'vector<2xi32>'}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : vector<2xi32>}> : () -> ()

// -----

// expected-error @below {{expected 'ordering'}}
%0:2 = ml_program.global_load_graph @g : i32
