// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%n: index, %k: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%n)[%k] {note}
  %1 = affine.apply affine_map<() -> (4)>()
  %2 = affine.min affine_map<(d0)[s0] -> (d0, s0, 8)>(%n)[%k]
  %3 = affine.max affine_map<(d0, d1) -> (d0, d1)>(%n)[%k] {note}
  return
}

// -----

func.func @f(%n: index, %k: index) {
  %0:2 = affine.delinearize_index %n into (4, %k) : index, index
  %1:3 = affine.delinearize_index %n into (4, 8) : index, index, index
  %2 = affine.linearize_index [%n, %k] by (4, %k) : index
  %3 = affine.linearize_index disjoint [%n, %k] by (4) : index
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %y: i32) {
  affine.for %i = 0 to 8 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to %n step 2 {
    } {note}
    affine.for %j = max affine_map<(d0)[s0] -> (d0, s0)>(%i)[%n] to min affine_map<()[s0] -> (s0, 9)>()[%k] {
    }
  }
  %0:2 = affine.for %i = -2 to %n iter_args(%a = %x, %b = %y) -> (f32, i32) {
    affine.yield %a, %b : f32, i32
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32) {
  affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%n)[%k] {
  }
  affine.if affine_set<() : ()>() {
  } else {
  } {note}
  %0 = affine.if affine_set<(d0) : (d0 == 0)>(%n) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %k: index, %x: f32, %y: i32, %s: si32, %u: ui8) {
  affine.parallel (%i, %j) = (0, %n) to (symbol(%k), %n + 4) {
    affine.parallel (%a, %b) = (max(%i, %j, 0), %j) to (min(%j + symbol(%n), %i), symbol(%n)) step (2, 3) {
    } {note}
  }
  affine.parallel () = () to () {
  }
  %0:4 = affine.parallel (%i) = (0) to (8) reduce ("addf", "muli", "maxs", "minu") -> (f32, i32, si32, ui8) {
    affine.yield %x, %y, %s, %u : f32, i32, si32, ui8
  }
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{dimension or symbol index mismatch}}
  %0 = affine.apply affine_map<(d0) -> (d0)>(%n)[%k]
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{invalid kind of attribute specified}}
  %0 = affine.apply 4(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{operand count and affine map dimension and symbol count must match}}
  %0 = "affine.apply"(%n) <{map = affine_map<() -> (0)>}> : (index) -> index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{mapping must produce one value}}
  %0 = "affine.apply"() <{map = affine_map<() -> (0, 1)>}> : () -> index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{operand count and affine map dimension and symbol count must match}}
  %0 = affine.min affine_map<(d0) -> (d0)>(%n, %k)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{affine map expect at least one result}}
  %0 = affine.max affine_map<(d0) -> ()>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{should return an index for each basis element and up to one extra index}}
  %0 = affine.delinearize_index %n into (4, 8) : index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "affine.delinearize_index"(%n, %k) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{should be passed a basis element for each index except possibly the first}}
  %0 = affine.linearize_index [%n] by (4, 8) : index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected 'to' between bounds}}
  affine.for %i = 0 until 8 {
  }
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @+1 {{expected only one loop bound operand}}
  affine.for %i = %n, %k to 8 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected valid affine map representation for loop bounds}}
  affine.for %i = "zero" to 8 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{dim operand count and affine map dim count must match}}
  affine.for %i = affine_map<(d0) -> (d0)>() to 8 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol operand count and affine map symbol count must match}}
  affine.for %i = 0 to affine_map<()[s0] -> (s0)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %i = affine_map<() -> (0, 1)>() to 8 {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (8, 9)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected upper bound map to have at least one result}}
  affine.for %i = 0 to affine_map<() -> ()>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 8 step -1 {
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{mismatch between the number of loop-carried values and results}}
  %0 = affine.for %i = 0 to 8 iter_args(%a = %x, %b = %x) -> f32 {
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{parent of yield must have same number of results as the yield operands}}
  %0 = affine.for %i = 0 to 8 iter_args(%a = %x) -> f32 {
  }
  return
}

// -----

func.func @f(%x: f32, %y: i32) {
  %0 = affine.for %i = 0 to 8 iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{types mismatch between yield op and its parent}}
    affine.yield %y : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // A loop that never runs hands its inits straight to its results.
  // expected-error @+2 {{along control flow edge from parent to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @+1 {{region branch point}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : (f32) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{along control flow edge from Operation affine.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  "affine.for"(%x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    // expected-note @+1 {{region branch point}}
    affine.yield
  }) : (f32) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{mismatch between the number of loop-carried values and results}}
  %0 = "affine.for"(%x) <{lowerBoundMap = affine_map<(d0) -> (d0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield %a : f32
  }) : (f32) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{dim operand count and integer set dim count must match}}
  affine.if affine_set<(d0) : (d0 >= 0)>() {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s0] : (s0 >= 0)>() {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{operand count and condition integer set dimension and symbol count must match}}
  "affine.if"(%n) <{condition = affine_set<() : ()>}> ({
    affine.yield
  }, {}) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+2 {{along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @+1 {{region branch point}}
  %0 = affine.if affine_set<(d0) : (d0 >= 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  "x.region"() ({
    // expected-error @+1 {{only terminates affine.if/for/parallel regions}}
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the number of region arguments (1) and the number of map groups for lower (2) and upper bound (1), and the number of steps (1) must all match}}
  affine.parallel (%i) = (0, 0) to (8) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected lower bound map to have at least one result}}
  affine.parallel (%i) = (max()) to (8) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{steps must be constant integers}}
  affine.parallel (%i) = (0) to (8) step (%n) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid reduction value: "sum"}}
  %0 = affine.parallel (%i) = (0) to (8) reduce ("sum") -> f32 {
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{a reduction must be specified for each output}}
  %0 = affine.parallel (%i) = (0) to (8) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%y: i32) {
  // expected-error @+1 {{result type cannot match reduction attribute}}
  %0 = affine.parallel (%i) = (0) to (8) reduce ("maxs") -> i32 {
    affine.yield %y : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected lower bounds map to have 2 results}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (8)>, upperBoundsGroups = dense<1> : tensor<1xi32>, steps = [1], reductions = []}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}
