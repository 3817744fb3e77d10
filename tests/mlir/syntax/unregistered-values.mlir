// RUN: mlir-opt %s --split-input-file --verify-diagnostics
// Without --allow-unregistered-dialect, other dialects have no types or attributes.

// expected-error @+1 {{`!"foo"<"bar<1>">` type created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used}}
!t = !foo.bar<1>

// -----

// expected-error @+1 {{`!"foo"<""text"">` type created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used}}
!t = !foo<"text">

// -----

// expected-error @+1 {{#"foo"<"bar<1>"> : 'i32' attribute created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used}}
#a = #foo.bar<1> : i32
