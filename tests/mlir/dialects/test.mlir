// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

"test.symbol_scope_isolated"() ({
  "test.symbol_table_region"() ({
    llvm.func @f()
    test.call @f() : () -> ()
    "test.return"() : () -> ()
  }) : () -> ()
  "test.finish"() : () -> ()
}) : () -> ()
%a = "test.result_type_with_trait"() : () -> !test.test_type_with_trait
"test.attr_with_trait"() {attr = #test.attr_with_trait} : () -> ()

// -----

// expected-error@+1 {{result type should have trait 'TestTypeTrait'}}
%a = "test.result_type_with_trait"() : () -> i32

// -----

// expected-error@+1 {{'attr' attribute should have trait 'TestAttrTrait'}}
"test.attr_with_trait"() {attr = 1} : () -> ()

// -----

"test.symbol"() {sym_name = "data"} : () -> ()
// expected-error@+1 {{'test.call' op 'data' does not reference a valid function}}
test.call @data() : () -> ()

// -----

"test.named"() {sym_name = "plain"} : () -> ()
// expected-error @below {{'@plain' does not reference a valid symbol}}
"test.user"() {of = #test.symbol_ref_attr<@plain>} : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse TestSymbolRefAttr parameter 'symbol'}}
"test.user"() {of = #test.symbol_ref_attr<@a::@b>} : () -> ()
