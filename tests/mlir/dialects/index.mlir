// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%n: index) {
  %0 = index.add %n, %n
  %1 = index.sub %n, %n
  %2 = index.mul %n, %n
  %3 = index.divs %n, %n
  %4 = index.divu %n, %n
  %5 = index.ceildivs %n, %n
  %6 = index.ceildivu %n, %n
  %7 = index.floordivs %n, %n
  %8 = index.rems %n, %n
  %9 = index.remu %n, %n
  %10 = index.maxs %n, %n
  %11 = index.maxu %n, %n
  %12 = index.mins %n, %n
  %13 = index.minu %n, %n
  %14 = index.shl %n, %n
  %15 = index.shrs %n, %n
  %16 = index.shru %n, %n
  %17 = index.and %n, %n
  %18 = index.or %n, %n
  %19 = index.xor %n, %n
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  %0 = index.casts %n : index to si8
  %1 = index.castu %i : i32 to index
  %2 = index.cmp ule(%n, %n)
  %3 = index.sizeof
  %4 = index.constant -3
  %5 = index.bool.constant true
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{operand #1 must be index, but got 'i32'}}
  %0 = "index.add"(%n, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = index.casts %i : i32 to i64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand #0 must be integer or index, but got 'f32'}}
  %0 = index.castu %f : f32 to index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected ::mlir::index::IndexCmpPredicate to be one of: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge}}
  // expected-error @below {{failed to parse IndexCmpPredicateAttr parameter 'value' which is to be a `::mlir::index::IndexCmpPredicate`}}
  %0 = index.cmp less(%n, %n)
  return
}

// -----

func.func @f() {
  // expected-error @below {{attribute 'value' failed to satisfy constraint: index attribute}}
  %0 = index.constant true
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected ::mlir::index::IndexCmpPredicate to be one of: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge}}
  // expected-error @below {{failed to parse IndexCmpPredicateAttr parameter 'value' which is to be a `::mlir::index::IndexCmpPredicate`}}
  %0 = "index.cmp"(%n, %n) <{pred = #index<cmp_predicate less>}> : (index, index) -> i1
  return
}
