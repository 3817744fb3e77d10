// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// The Symbol and SymbolTable traits.

module attributes {sym_visibility = "anything"} {}
"x.unchecked"() ({
  func.func private @twice()
  func.func private @twice()
}) : () -> ()
"x.typed"() {sym_name = "a" : i32} : () -> ()
"x.plain"() {sym_name = "a"} : () -> ()

// -----

// expected-error@+1 {{'test.symbol' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"test.symbol"() {sym_name = "a", sym_visibility = "secret"} : () -> ()

// -----

// expected-error@+1 {{'func.func' op symbol declaration cannot have public visibility}}
func.func @declaration()

// -----

// expected-error@+1 {{'test.symbol_with_result' op symbols must not have results}}
%a = "test.symbol_with_result"() {sym_name = "a"} : () -> i1

// -----

func.func @outer() {
  // expected-error@+1 {{'func.func' op symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

// expected-note@+1 {{see existing symbol definition here}}
func.func private @"a"()
// expected-error@+1 {{redefinition of symbol named 'a'}}
"x.named"() {sym_name = "a"} : () -> ()

// -----

// Ops that are only known still have their traits verified.
// expected-error@+1 {{'async.func' op symbol declaration cannot have public visibility}}
async.func @declaration() -> !async.token

// -----

// expected-note@+1 {{see existing symbol definition here}}
shard.grid @grid(shape = 2)
// expected-error@+1 {{redefinition of symbol named 'grid'}}
shard.grid @grid(shape = 4)

// -----

func.func private @outside()
module {
  // expected-error@+1 {{'test.call' op 'outside' does not reference a valid function}}
  test.call @outside() : () -> ()
}

// -----

func.func private @callee()
"x.box"() ({
  // expected-error@+1 {{'func.call' op 'callee' does not reference a valid function}}
  func.call @callee() : () -> ()
}) : () -> ()

// -----

// expected-error@+1 {{'x.user' op TestSymbolRefAttr::verifySymbolUses: '@missing' does not reference a valid symbol}}
"x.user"() {x.uses = #test.symbol_ref_attr<@missing>} : () -> ()
