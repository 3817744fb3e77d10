// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%i: i32, %n: index, %v: vector<4xi32>, %t: tensor<4xi32>) {
  %0 = arith.addi %i, %i : i32
  %1 = arith.subi %i, %i : i32
  %2 = arith.muli %i, %i : i32
  %3 = arith.shli %i, %i : i32
  %4 = arith.divsi %i, %i : i32
  %5 = arith.divui %i, %i : i32
  %6 = arith.shrsi %i, %i : i32
  %7 = arith.shrui %i, %i : i32
  %8 = arith.ceildivsi %i, %i : i32
  %9 = arith.ceildivui %i, %i : i32
  %10 = arith.floordivsi %i, %i : i32
  %11 = arith.remsi %i, %i : i32
  %12 = arith.remui %i, %i : i32
  %13 = arith.maxsi %i, %i : i32
  %14 = arith.maxui %i, %i : i32
  %15 = arith.minsi %i, %i : i32
  %16 = arith.minui %i, %i : i32
  %17 = arith.andi %i, %i : i32
  %18 = arith.ori %i, %i : i32
  %19 = arith.xori %i, %i : i32
  %20 = arith.addi %v, %v overflow<nsw, nuw> : vector<4xi32>
  %21 = arith.divsi %n, %n exact {note} : index
  %22:2 = arith.addui_extended %t, %t : tensor<4xi32>, tensor<4xi1>
  %23:2 = arith.mulsi_extended %i, %i : i32
  %24:2 = arith.mului_extended %i, %i : i32
  %25 = arith.cmpi slt, %v, %v : vector<4xi32>
  %26 = arith.cmpi "eq", %n, %n : index
  return
}

// -----

func.func @f(%f: f32, %vf: vector<4xf32>) {
  %0 = arith.addf %f, %f : f32
  %1 = arith.subf %f, %f : f32
  %2 = arith.mulf %f, %f : f32
  %3 = arith.divf %f, %f : f32
  %4 = arith.remf %f, %f : f32
  %5 = arith.maximumf %f, %f : f32
  %6 = arith.minimumf %f, %f : f32
  %7 = arith.maxnumf %f, %f : f32
  %8 = arith.minnumf %f, %f : f32
  %9 = arith.addf %vf, %vf fastmath<nnan,ninf> : vector<4xf32>
  %10 = arith.negf %f fastmath<fast> : f32
  %11 = arith.cmpf une, %f, %f fastmath<none> : f32
  return
}

// -----

func.func @f(%j: i64, %f: f32, %d: f64, %n: index, %v: vector<4xi32>, %t: tensor<4xi32>, %m: memref<4xi32>) {
  %0 = arith.extsi %v : vector<4xi32> to vector<4xi64>
  %1 = arith.extui %v : vector<4xi32> to vector<4xi64>
  %2 = arith.extf %f fastmath<contract> : f32 to f64
  %3 = arith.trunci %j overflow<nuw> : i64 to i32
  %4 = arith.truncf %d toward_zero fastmath<afn> : f64 to bf16
  %5 = arith.truncf %f : f32 to tf32
  %6 = arith.scaling_extf %f, %f : f32, f32 to f64
  %7 = arith.scaling_truncf %d, %f upward : f64, f32 to f16
  %8 = arith.sitofp %t : tensor<4xi32> to tensor<4xf16>
  %9 = arith.uitofp %t : tensor<4xi32> to tensor<4xf16>
  %10 = arith.fptosi %f : f32 to i8
  %11 = arith.fptoui %f : f32 to i8
  %12 = arith.index_cast %m : memref<4xi32> to memref<?xindex>
  %13 = arith.index_castui %n : index to i16
  %14 = arith.bitcast %f : f32 to i32
  return
}

// -----

func.func @f(%b: i1, %v: vector<4xi32>, %vb: vector<4xi1>, %m: memref<4xi32>) {
  %0 = arith.constant 1 : index
  %1 = arith.constant true
  %2 = arith.constant {note} 2.5 : f32
  %3 = arith.constant dense<[1, 2]> : tensor<2xsi32>
  %4 = arith.constant dense<[1, 1]> : vector<[2]xi32>
  %5 = arith.constant sparse<[[0]], [1]> : tensor<2xi32>
  %6 = arith.select %b, %m, %m : memref<4xi32>
  %7 = arith.select %vb, %v, %v : vector<4xi1>, vector<4xi32>
  return
}

// -----

// Operands need only be compatible with the result, except the first, which it is inferred from.
// Does not survive printing: the custom form has one type.
func.func @f(%t: tensor<4xi32>, %td: tensor<?xi32>) {
  %0 = "arith.addi"(%t, %td) : (tensor<4xi32>, tensor<?xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%t: tensor<4xi32>, %td: tensor<?xi32>) {
  // expected-error @below {{inferred type(s) 'tensor<?xi32>' are incompatible with return type(s) of operation 'tensor<4xi32>'}}
  // expected-error @below {{failed to infer returned types}}
  %0 = "arith.addi"(%td, %t) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%i: i32, %j: i64) {
  // expected-error @below {{requires the same type for all operands and results}}
  %0 = "arith.addi"(%i, %j) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%t: tensor<4xi32>, %te: tensor<4xi32, "e">) {
  // expected-error @below {{requires the same encoding for all operands and results}}
  %0 = "arith.addi"(%te, %t) : (tensor<4xi32, "e">, tensor<4xi32>) -> tensor<4xi32, "e">
  return
}

// -----

func.func @f(%v: vector<4xi32>, %t: tensor<4xi32>) {
  // expected-error @below {{all non-scalar operands/results must have the same shape and base type}}
  %0 = "arith.addi"(%t, %v) : (tensor<4xi32>, vector<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xi32>, %sv: vector<[4]xi32>) {
  // expected-error @below {{all non-scalar operands/results must have the same shape and base type}}
  %0 = "arith.addi"(%v, %sv) : (vector<4xi32>, vector<[4]xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand #0 must be floating-point-like, but got 'i32'}}
  %0 = arith.addf %i, %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast}}
  // expected-error @below {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
  %0 = arith.addf %f, %f fastmath<quick> : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected ::mlir::arith::IntegerOverflowFlags to be one of: none, nsw, nuw}}
  // expected-error @below {{failed to parse Arith_IntegerOverflowAttr parameter 'value' which is to be a `::mlir::arith::IntegerOverflowFlags`}}
  %0 = arith.addi %i, %i overflow<never> : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'arith.addi' op attribute 'overflowFlags' failed to satisfy constraint: Integer overflow arith flags}}
  %0 = arith.addi %i, %i {overflowFlags = 1} : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{if a result is non-scalar, then at least one operand must be non-scalar}}
  %0:2 = arith.addui_extended %i, %i : i32, vector<4xi1>
  return
}

// -----

func.func @f(%v: vector<4xi32>) {
  // expected-error @below {{if an operand is non-scalar, then all results must be non-scalar}}
  %0:2 = arith.addui_extended %v, %v : vector<4xi32>, i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{failed to verify that all of {lhs, rhs, low, high} have same type}}
  %0:2 = "arith.mulsi_extended"(%i, %i) : (i32, i32) -> (i32, i64)
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  %0 = arith.cmpi less, %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{invalid properties {predicate = 10 : i64} for op arith.cmpi: Invalid attribute `predicate` in property conversion: 10 : i64}}
  %0 = "arith.cmpi"(%i, %i) <{predicate = 10}> : (i32, i32) -> i1
  return
}

// -----

func.func @f(%i: i32, %j: i64) {
  // expected-error @below {{requires all operands to have the same type}}
  %0 = "arith.cmpi"(%i, %j) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

func.func @f(%v: vector<4xi32>) {
  // expected-error @below {{failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "arith.cmpi"(%v, %v) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extsi %i : i32 to i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand type 'f32' and result type 'f64' are cast incompatible}}
  %0 = arith.truncf %f : f32 to f64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand type 'f32' and result type 'i64' are cast incompatible}}
  %0 = arith.bitcast %f : f32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %i : i32 to i64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand types 'f32', 'f32' and result type 'f16' are cast incompatible}}
  %0 = arith.scaling_extf %f, %f : f32, f32 to f16
  return
}

// -----

func.func @f(%te: tensor<4xi32, "e">) {
  // expected-error @below {{operand type 'tensor<4xi32, "e">' and result type 'tensor<4xi64>' are cast incompatible}}
  %0 = arith.extsi %te : tensor<4xi32, "e"> to tensor<4xi64>
  return
}

// -----

func.func @f(%t: tensor<4xi32>) {
  // expected-error @below {{failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extsi %t : tensor<4xi32> to tensor<?xi64>
  return
}

// -----

func.func @f(%v: vector<4xi32>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %0 = arith.extsi %v : vector<4xi32> to vector<[4]xi64>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{operand #0 must be signless-fixed-width-integer-like, but got 'index'}}
  %0 = arith.extsi %n : index to i64
  return
}

// -----

func.func @f() {
  // expected-error @below {{integer return type must be signless}}
  %0 = arith.constant 1 : si32
  return
}

// -----

func.func @f() {
  // expected-error @below {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text"
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid kind of attribute specified}}
  %0 = arith.constant [1]
  return
}

// -----

func.func @f() {
  // expected-error @below {{intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{failed to verify that all of {value, result} have same type}}
  %0 = "arith.constant"() <{value = 1 : i64}> : () -> i32
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{expected 3 operands}}
  %0 = arith.select %b, %i : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected operand}}
  %0 = arith.select : i32
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{unexpected delimiter}}
  %0 = arith.select (%b, %i, %i) : i32
  return
}

// -----

func.func @f(%vb: vector<4xi1>, %td: tensor<?xi32>) {
  // expected-error @below {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %vb, %td, %td : vector<4xi1>, tensor<?xi32>
  return
}

// -----

func.func @f(%vb: vector<4xi1>, %m: memref<4xi32>) {
  // expected-error @below {{if an operand is non-scalar, then there must be at least one non-scalar result}}
  %0 = arith.select %vb, %m, %m : vector<4xi1>, memref<4xi32>
  return
}

// -----

func.func @f(%tb: tensor<4xi1>, %te: tensor<4xi32, "e">) {
  // expected-error @below {{expected condition type to have the same shape as the result type, expected 'tensor<4xi1, "e">', but got 'tensor<4xi1>'}}
  %0 = arith.select %tb, %te, %te : tensor<4xi1>, tensor<4xi32, "e">
  return
}

// -----

func.func @f() {
  "x.holder"() {a = #arith.fastmath<nnan, "ninf">, b = #arith<overflow<nsw>>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast}}
  // expected-error @below {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
  "x.holder"() {a = #arith.fastmath<quick>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected '<'}}
  "x.holder"() {a = #arith.fastmath} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{unknown attribute `fast` in dialect `arith`}}
  "x.holder"() {a = #arith.fast<nnan>} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected valid keyword}}
  "x.holder"() {a = #arith<"fast">} : () -> ()
  return
}

// -----

func.func @f() {
  %0 = "x.value"() : () -> !llvm.ppc_fp128
  %1 = arith.negf %0 : !llvm.ppc_fp128
  %2 = arith.truncf %1 : !llvm.ppc_fp128 to f64
  return
}
