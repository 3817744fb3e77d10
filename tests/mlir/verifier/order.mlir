// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Which of several errors MLIR reports.

// Each isolated op reports its own first error.
func.func @first() -> i1 {
  // expected-error@+1 {{'func.return' op has 0 operands, but enclosing function (@first) returns 1}}
  return
}
// expected-error@+1 {{'func.func' op symbol declaration cannot have public visibility}}
func.func @second()

// -----

// A plain op is verified before an earlier function is entered.
func.func @declaration()
// expected-error@+1 {{'test.symbol' op requires attribute 'sym_name'}}
"test.symbol"() : () -> ()

// -----

// The table checks the last function's calls first.
func.func @first() {
  // symscope-error@below {{'a' does not reference a valid function}}
  call @a() : () -> ()
  return
}
func.func @last() {
  // expected-error@+1 {{'func.call' op 'b' does not reference a valid function}}
  call @b() : () -> ()
  return
}

// -----

// Shallow uses come before deep ones.
func.func @f(%c: i1) {
  scf.if %c {
    func.call @deep() : () -> ()
  }
  // expected-error@+1 {{'func.call' op 'shallow' does not reference a valid function}}
  call @shallow() : () -> ()
  return
}

// -----

// A redefinition comes before any use.
// expected-note@+1 {{see existing symbol definition here}}
func.func @f() {
  call @missing() : () -> ()
  return
}
// expected-error@+1 {{redefinition of symbol named 'f'}}
func.func private @f()

// -----

// Dominance comes before the table's checks.
func.func @f() {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  call @missing(%a) : (i1) -> ()
  // expected-note@+1 {{operand defined here (op in the same block)}}
  %a = "x.def"() : () -> i1
  return
}

// -----

// A dialect's attribute comes before the op's own counts.
// expected-error@+1 {{invalid to use 'test.invalid_attr'}}
%a = "test.symbol"() {test.invalid_attr} : () -> i1

// -----

// expected-error@+1 {{'test.symbol' op requires zero results}}
%a = "test.symbol"() : () -> i1

// -----

// expected-error@+1 {{'test.symbol' op requires zero regions}}
"test.symbol"() ({}) : () -> ()

// -----

%a = "x.def"() : () -> i1
// expected-error@+1 {{'test.symbol' op requires zero operands}}
"test.symbol"(%a) : (i1) -> ()

// -----

// expected-error@+1 {{'func.constant' op requires one result}}
"func.constant"() {value = @f} : () -> ()

// -----

// expected-error@+1 {{'func.func' op requires one region}}
"func.func"() : () -> ()

// -----

// expected-error@+1 {{'func.call_indirect' op expected 1 or more operands, but found 0}}
"func.call_indirect"() : () -> ()
