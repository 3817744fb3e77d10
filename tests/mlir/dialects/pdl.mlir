// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Patterns of the pdl dialect, and functions of the pdl_interp dialect.

pdl.pattern @fold : benefit(2) {
  %0 = type
  %1 = attribute
  %2 = operands
  %3 = operation "my.first"(%2 : !pdl.range<value>) {"size" = %1} -> (%0 : !pdl.type)
  %4 = results of %3
  %5 = results 0 of %3 -> !pdl.value
  %6 = operation(%4 : !pdl.range<value>)
  apply_native_constraint "fits"(%5 : !pdl.value)
  rewrite %6 {
    %7 = range %5, %2 : !pdl.value, !pdl.range<value>
    %8 = range : !pdl.range<type>
    replace %6 with (%7 : !pdl.range<value>)
  }
}

// -----

pdl_interp.func @matcher(%op: !pdl.operation) {
  %0 = pdl_interp.get_results of %op : !pdl.range<value>
  %1 = pdl_interp.extract 0 of %0 : !pdl.value
  %2 = pdl_interp.get_value_type of %0 : !pdl.range<type>
  pdl_interp.foreach %item : !pdl.value in %0 {
    pdl_interp.continue
  } -> ^bb1
^bb1:
  pdl_interp.switch_operand_count of %op to dense<[1]> : vector<1xi32>(^bb2) -> ^bb3
^bb2:
  pdl_interp.record_match @rewriters::@fold(%op : !pdl.operation) : benefit(1), loc([%op]) -> ^bb3
^bb3:
  pdl_interp.finalize
}
module @rewriters {
  pdl_interp.func nested @fold(%a: !pdl.attribute, %t: !pdl.type) {
    %0 = pdl_interp.create_operation "my.op" {"size" = %a} -> (%t : !pdl.type)
    %1 = pdl_interp.create_operation "pdl_interp.create_type"
    %2 = pdl_interp.create_range %t : !pdl.type
    pdl_interp.finalize
  }
}

// -----

// expected-error @+1 {{expected body to terminate with `pdl.rewrite`}}
pdl.pattern : benefit(1) {
  // expected-note @+1 {{see terminator defined here}}
  "my.end"() : () -> ()
}

// -----

// expected-error @+1 {{expected only `pdl` operations within the pattern body}}
pdl.pattern : benefit(1) {
  // expected-note @+1 {{see non-`pdl` operation defined here}}
  "my.op"() : () -> ()
  rewrite with "native"
}

// -----

// expected-error @+1 {{the pattern must contain at least one `pdl.operation`}}
pdl.pattern : benefit(1) {
  rewrite with "native"
}

// -----

// expected-error @+1 {{the operations must form a connected component}}
pdl.pattern : benefit(1) {
  %0 = operation
  // expected-note @+1 {{see a disconnected value / operation here}}
  %1 = operation
  rewrite %0 with "native"(%1 : !pdl.operation)
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  // expected-error @+1 {{expected rewrite region to be non-empty if external name is not specified}}
  rewrite %0
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  // expected-error @+1 {{expected rewrite region to be empty when rewrite is external}}
  rewrite %0 with "native" {
    erase %0
  }
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation "my.op"
  // expected-error @+1 {{expected no external arguments when the rewrite is specified inline}}
  "pdl.rewrite"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> ({
    erase %0
  }) : (!pdl.operation) -> ()
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected at least one argument}}
  "pdl.apply_native_constraint"() <{name = "fits"}> : () -> ()
  rewrite with "native"
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  // expected-error @+1 {{returning an operation from a constraint is not supported}}
  %1 = apply_native_constraint "fits"(%0 : !pdl.operation) : !pdl.operation
  rewrite with "native"
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  rewrite %0 {
    // expected-error @+1 {{expected at least one argument or result}}
    apply_native_rewrite "native"
  }
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  %1 = result 0 of %0
  rewrite {
    // expected-error @+1 {{expected no replacement values to be provided when the replacement operation is present}}
    replace %0 with (%1 : !pdl.value) %0
  }
}

// -----

pdl.pattern : benefit(1) {
  %0 = operation
  // expected-error @+1 {{expected `pdl.range<value>` result type when no index is specified, but got: '!pdl.value'}}
  %1 = "pdl.results"(%0) : (!pdl.operation) -> !pdl.value
  rewrite %0 with "native"
}

// -----

pdl_interp.func @f(%t: !pdl.type, %v: !pdl.value) {
  // expected-error @+1 {{expected operand to have element type '!pdl.type', but got '!pdl.value'}}
  %0 = pdl_interp.create_range %t, %v : !pdl.type, !pdl.value
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 1 but expected 2}}
  pdl_interp.switch_type %t to [i32, i64](^bb1) -> ^bb1
^bb1:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%r: !pdl.range<type>) {
  // expected-error @+1 {{requires exactly one argument}}
  "pdl_interp.foreach"(%r)[^bb1] ({
  }) : (!pdl.range<type>) -> ()
^bb1:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%r: !pdl.range<type>) {
  // expected-error @+1 {{operand must be a range of loop variable type}}
  "pdl_interp.foreach"(%r)[^bb1] ({
  ^bb0(%v: !pdl.value):
    pdl_interp.finalize
  }) : (!pdl.range<type>) -> ()
^bb1:
  pdl_interp.finalize
}

// -----

// expected-error @+1 {{region #0 ('body') failed to verify constraint: region with at least 1 blocks}}
pdl_interp.func @f()

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user when defined in the matcher body of a `pdl.pattern`}}
  %0 = operation
  %1 = result 0 of %0
  rewrite with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user when defined in the matcher body of a `pdl.pattern`}}
  %0 = type
  rewrite with "native"
}

// -----

pdl.pattern : benefit(1) {
  %0 = type
  // expected-error @+1 {{expected only one of [`type`, `value`] to be set}}
  %1 = attribute : %0 = 1
  rewrite with "native"
}

// -----

pdl.pattern : benefit(1) {
  rewrite {
    // expected-error @+1 {{expected constant value when specified within a `pdl.rewrite`}}
    %0 = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  rewrite {
    // expected-error @+1 {{must have an operation name when nested within a `pdl.rewrite`}}
    %0 = operation
  }
}

// -----

// expected-error @+1 {{expected the same number of attribute values and attribute names, got 1 names and 0 values}}
%0 = "pdl.operation"() <{attributeValueNames = ["a"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation

// -----

pdl_interp.func @f(%t: !pdl.type) {
  // expected-error @+1 {{with inferred results cannot also have explicit result types}}
  %0 = pdl_interp.create_operation "my.op" -> (%t : !pdl.type) {inferredResultTypes}
  pdl_interp.finalize
}
