// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

memref.global @external : memref<2xi32>
memref.global "private" @blank : memref<f32, 1> = uninitialized
memref.global "nested" constant @table : memref<2x2xi8> = dense<[[1, 2], [3, 4]]> {alignment = 16}
%0 = memref.get_global @table : memref<2x2xi8>

// -----

func.func @f(%i: i32, %n: index, %m: memref<4xi32>, %mu: memref<*xi32>, %m0: memref<i32>) {
  %0 = memref.alloc(%n) {alignment = 64} : memref<?x8xf32>
  %1 = memref.alloca()[%n, %n] : memref<4xi32, strided<[?], offset: ?>>
  %2 = memref.alloc()[%n] : memref<4xi32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %3 = memref.load %0[%n, %n] {nontemporal = true} : memref<?x8xf32>
  memref.store %i, %m0[] : memref<i32>
  %4 = memref.dim %mu, %n : memref<*xi32>
  memref.copy %m, %mu : memref<4xi32> to memref<*xi32>
  memref.dealloc %0 : memref<?x8xf32>
  return
}

// -----

func.func @f(%m: memref<4xi32>, %mu: memref<*xi32>, %md: memref<?x8xf32>) {
  %0 = memref.cast %m : memref<4xi32> to memref<*xi32>
  %1 = memref.cast %mu : memref<*xi32> to memref<?x2xi32>
  %2 = memref.cast %md : memref<?x8xf32> to memref<3x?xf32, strided<[8, ?], offset: ?>>
  %3 = memref.cast %md : memref<?x8xf32> to memref<?x8xf32, affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>>
  %4 = memref.cast %md : memref<?x8xf32> to memref<?x8xf32, affine_map<(d0, d1) -> (d0 * 8 + d1)>>
  return
}

// -----

// expected-error @below {{type should be static shaped memref, but got 'memref<?xi32>'}}
memref.global @g : memref<?xi32>

// -----

// expected-error @below {{initial value should be a unit or elements attribute}}
memref.global @g : memref<2xi32> = "text"

// -----

// expected-error @below {{expected valid '@'-identifier for symbol name}}
memref.global private @g : memref<2xi32>

// -----

// expected-error @below {{visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
memref.global "secret" @g : memref<2xi32>

// -----

// expected-error @below {{'memref.global' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
memref.global @g : memref<2xi32> {alignment = 3}

// -----

// expected-error @below {{type should be static shaped memref, but got 'memref<?xi32>'}}
"memref.global"() <{sym_name = "g", type = memref<?xi32>}> : () -> ()

// -----

// expected-error @below {{attribute 'type' failed to satisfy constraint: memref type attribute}}
"memref.global"() <{sym_name = "g", type = tensor<2xi32>}> : () -> ()

// -----

// expected-error @below {{initial value should be a unit or elements attribute, but got 1 : i64}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = 1}> : () -> ()

// -----

// expected-error @below {{initial value element expected to be of type 'i32', but was of type 'i8'}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<2xi8>}> : () -> ()

// -----

// expected-error @below {{initial value shape expected to be 2 but was 1, 2}}
"memref.global"() <{sym_name = "g", type = memref<2xi32>, initial_value = dense<1> : tensor<1x2xi32>}> : () -> ()

// -----

func.func private @g()
// expected-error @below {{'g' does not reference a valid global memref}}
%0 = memref.get_global @g : memref<2xi32>

// -----

memref.global @g : memref<2xi32>
// expected-error @below {{result type 'memref<3xi32>' does not match type 'memref<2xi32>' of the global memref @g}}
%0 = memref.get_global @g : memref<3xi32>

// -----

func.func @f() {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xi32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{symbol operand count does not equal memref symbol count: expected 2, got 0}}
  %0 = memref.alloc() : memref<4xi32, strided<[?], offset: ?>>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%n] : memref<4xi32, affine_map<(d0)[s0] -> (d0)>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid kind of type specified: expected builtin.memref, but found 'tensor<4xi32>'}}
  %0 = memref.alloc() : tensor<4xi32>
  return
}

// -----

// expected-error @below {{requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<4xi32>

// -----

func.func @f(%m: memref<4xi32>) {
  // expected-error @below {{incorrect number of indices for load, expected 1 but got 0}}
  %0 = memref.load %m[] : memref<4xi32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xi32>) {
  // expected-error @below {{failed to verify that result type matches element type of 'memref'}}
  %0 = "memref.load"(%m, %n) : (memref<4xi32>, index) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index, %m: memref<4xi32>) {
  // expected-error @below {{store index operand count not equal to memref rank}}
  memref.store %i, %m[%n, %n] : memref<4xi32>
  return
}

// -----

func.func @f(%f: f32, %n: index, %m: memref<4xi32>) {
  // expected-error @below {{failed to verify that type of 'value' matches element type of 'memref'}}
  "memref.store"(%f, %m, %n) : (f32, memref<4xi32>, index) -> ()
  return
}

// -----

func.func @f(%n: index, %m0: memref<i32>) {
  // expected-error @below {{operand #0 must be unranked.memref of any type values or non-0-ranked.memref of any type values, but got 'memref<i32>'}}
  %0 = memref.dim %m0, %n : memref<i32>
  return
}

// -----

func.func @f(%mu: memref<*xi32>) {
  // expected-error @below {{operand type 'memref<*xi32>' and result type 'memref<*xi32>' are cast incompatible}}
  %0 = memref.cast %mu : memref<*xi32> to memref<*xi32>
  return
}

// -----

func.func @f(%m: memref<4xi32>) {
  // expected-error @below {{operand type 'memref<4xi32>' and result type 'memref<5xi32>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi32> to memref<5xi32>
  return
}

// -----

func.func @f(%m: memref<4xi32>) {
  // expected-error @below {{operand type 'memref<4xi32>' and result type 'memref<4xi32, 1>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi32> to memref<4xi32, 1>
  return
}

// -----

func.func @f(%m: memref<4xi32>) {
  // expected-error @below {{operand type 'memref<4xi32>' and result type 'memref<4xi32, strided<[1], offset: 2>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi32> to memref<4xi32, strided<[1], offset: 2>>
  return
}

// -----

func.func @f(%md: memref<?x8xf32>) {
  // expected-error @below {{operand type 'memref<?x8xf32>' and result type 'memref<?x8xf32, affine_map<(d0, d1) -> (d0 * 9 + d1)>>' are cast incompatible}}
  %0 = memref.cast %md : memref<?x8xf32> to memref<?x8xf32, affine_map<(d0, d1) -> (d0 * 9 + d1)>>
  return
}

// -----

func.func @f(%m: memref<4xi32>) {
  // expected-error @below {{operand type 'memref<4xi32>' and result type 'memref<4xi32, affine_map<(d0) -> (d0 floordiv 2)>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xi32> to memref<4xi32, affine_map<(d0) -> (d0 floordiv 2)>>
  return
}

// -----

func.func @f(%m: memref<4xi32>, %md: memref<?x8xf32>) {
  // expected-error @below {{requires the same element type for all operands}}
  memref.copy %m, %md : memref<4xi32> to memref<?x8xf32>
  return
}

// -----

func.func @f(%m: memref<4xi32>, %m0: memref<i32>) {
  // expected-error @below {{requires the same shape for all operands}}
  memref.copy %m, %m0 : memref<4xi32> to memref<i32>
  return
}
