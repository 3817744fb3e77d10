// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// The generic form, with its properties.

// expected-error@+1 {{reference to an undefined block}}
"x.all"()[^next] <{a = 1}> ({}, {}) {b} : () -> ()

// -----

// expected-error@+1 {{empty operation name is invalid}}
""() : () -> ()

// -----

// expected-error@+1 {{expected '(' to start operand list}}
"x.op" : () -> ()

// -----

// expected-error@+1 {{expected ')' to end operand list}}
"x.op"(%a : () -> ()

// -----

// expected-error@+1 {{expected '{' to begin a region}}
"x.op"() () -> ()

// -----

// expected-error@+1 {{expected ')' to end region list}}
"x.op"() ({} : () -> ()

// -----

// expected-error@+1 {{expected '>' to close properties}}
"x.op"() <{} : () -> ()

// -----

// expected-error@+1 {{expected function type}}
"x.op"() : i32

// -----

// expected-error@+1 {{expected 0 operand types but had 1}}
"x.op"() : (i32) -> ()

// -----

// expected-error@+1 {{expected list element}}
"x.op"()[] : () -> ()

// -----

// expected-error@+1 {{expected ',' or ']'}}
"x.op"()[^a ^b] : () -> ()

// -----

// expected-error@+1 {{successors in non-terminator}}
"func.call"()[^a] : () -> ()

// -----

// expected-error@+1 {{invalid properties {} for op func.return: this operation does not support properties}}
"func.return"() <{}> : () -> ()

// -----

// expected-error@+1 {{invalid properties 1 : i64 for op func.call: expected DictionaryAttr to set properties}}
"func.call"() <1> : () -> ()

// -----

// expected-error@+1 {{invalid properties {callee = "f"} for op func.call: Invalid attribute `callee` in property conversion: "f"}}
"func.call"() <{callee = "f"}> : () -> ()

// -----

// expected-error@+1 {{'func.call' op attribute 'callee' failed to satisfy constraint: flat symbol reference attribute}}
"func.call"() {no_inline = 1, callee = "f"} : () -> ()

// -----

// expected-error@+1 {{invalid properties {operandSegmentSizes = array<i32: 0>} for op memref.alloc: size mismatch in attribute conversion: 1 vs 2}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> ()

// -----

// expected-error@+1 {{invalid properties {operandSegmentSizes = 0 : i64} for op memref.alloc: expected DenseI32ArrayAttr for key `value`}}
"memref.alloc"() <{operandSegmentSizes = 0}> : () -> ()

// -----

// expected-error@+1 {{'memref.alloc' op operand count (0) does not match with the total size (1) specified in attribute 'operandSegmentSizes'}}
%m = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<f32>

// -----

// expected-error@+1 {{'memref.alloc' op 'operandSegmentSizes' attribute cannot have negative elements}}
%m = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, -1>}> : () -> memref<f32>

// -----

// A property wins over the dictionary, and an unknown one is dropped.
"test.symbol"() <{sym_name = "a", other = 1}> {sym_name = "b", sym_visibility = 1} : () -> ()
"test.symbol"() {sym_name = "b"} : () -> ()

// -----

#props = {sym_name = "a"}
// expected-note@+1 {{see existing symbol definition here}}
"test.symbol"() <#props> : () -> ()
// expected-error@+1 {{redefinition of symbol named 'a'}}
"x.named"() <{sym_name = "a"}> : () -> ()

// -----

// expected-error@+1 {{unregistered operation 'func.nothing_like_it' found in dialect ('func') that does not allow unknown operations}}
"func.nothing_like_it"() : () -> ()

// -----

"test.nothing_like_it"() : () -> ()
"func"() : () -> ()
