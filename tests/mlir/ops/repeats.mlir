// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// An op that is spelled like an earlier one, or has its types, is still judged by itself.

// expected-note@+1 {{prior use here}}
func.func @operand_type(%a: i32, %b: i64) {
  %0 = arith.addi %a, %a : i32
  // expected-error@+1 {{use of value '%b' expects different type than prior uses: 'i32' vs 'i64'}}
  %1 = arith.addi %a, %b : i32
  %2 = arith.addi %a, %a : i32
  return
}

// -----

// The syntax resolves the value after the memref, though it is written first.
// expected-note@+1 {{prior use here}}
func.func @operand_order(%v: f32, %m: memref<f32>) {
  memref.store %v, %m[] : memref<f32>
  // expected-error@+1 {{use of value '%m' expects different type than prior uses: 'f32' vs 'memref<f32>'}}
  memref.store %m, %v[] : memref<f32>
  memref.store %v, %m[] : memref<f32>
  return
}

// -----

func.func @callee() {
  call @callee() : () -> ()
  // expected-error@+1 {{'func.call' op 'missing' does not reference a valid function}}
  call @missing() : () -> ()
  call @callee() : () -> ()
  return
}

// -----

// The last of these goes on over the next line.
func.func @continued(%a: i32) {
  %0 = arith.constant 1
  %1 = arith.constant 1
  %2 = arith.constant 1
      : i32
  %3 = arith.addi %2, %a : i32
  return
}

// -----

// A name inside a string is no operand.
%a = "x.def"() {text = "%a @b"} : () -> i1
%b = "x.def"() {text = "%c @d"} : () -> i1
%c = "x.def"() {text = "%e @f"} : () -> i1

// -----

!t = i32
%a = arith.constant 1 : !t
%b = arith.addi %a, %a : !t
%c = arith.addi %a, %a : !t

// -----

!t = i64
%a = arith.constant 1 : i64
%b = arith.addi %a, %a : !t
%c = arith.addi %a, %a : !t

// -----

// The same types, and an attribute that breaks its constraint.
func.func @attribute() {
  %0 = "memref.alloc"() <{alignment = 8}> : () -> memref<f32>
  // expected-error@+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %1 = "memref.alloc"() <{alignment = -8}> : () -> memref<f32>
  return
}

// -----

// The same line in another place.
func.func @place() {
  %0 = arith.constant 1 : i32
  // expected-error@+1 {{'func.return' op has 1 operands, but enclosing function (@place) returns 0}}
  return %0 : i32
}
func.func @other() -> i32 {
  %0 = arith.constant 1 : i32
  return %0 : i32
}
func.func @again() {
  %0 = arith.constant 1 : i32
  // expected-error@+1 {{'func.return' op has 1 operands, but enclosing function (@again) returns 0}}
  return %0 : i32
}
