// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence private @act(!transform.any_op {transform.readonly})
  transform.named_sequence private @other(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op) {
    transform.include @act failures(propagate) (%op) : (!transform.any_op) -> ()
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    %1 = transform.foreach_match restrict_root in %op @match -> @act, @other -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// expected-note @+1 {{symbol table operation}}
module {
  // expected-error @+1 {{expects the parent symbol table to have the 'transform.with_named_sequence' attribute}}
  transform.named_sequence @s() {
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @+1 {{ancestor transform op}}
  transform.sequence failures(propagate) {
  ^bb0(%op: !transform.any_op):
    builtin.module attributes {transform.with_named_sequence} {
      // expected-error @+1 {{cannot be defined inside another transform op}}
      transform.named_sequence private @s(!transform.any_op {transform.readonly})
    }
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @+1 {{expected 'transform.yield' as terminator}}
  transform.named_sequence @s() {
    // expected-note @+1 {{terminator}}
    "x.end"() : () -> ()
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s() -> !transform.any_op {
    // expected-error @+1 {{expected terminator to have as many operands as the parent op has results}}
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%op: !transform.any_op {transform.readonly}) -> !transform.param<i64> {
    // expected-error @+1 {{the type of the terminator operand #0 must match the type of the corresponding parent op result ('!transform.any_op' vs '!transform.param<i64>')}}
    transform.yield %op : !transform.any_op
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @+1 {{argument #0 cannot be both readonly and consumed}}
  transform.named_sequence private @s(!transform.any_op {transform.readonly, transform.consumed})
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @+1 {{must provide consumed/readonly status for arguments of external or called ops}}
  transform.named_sequence private @s(!transform.any_op)
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @+1 {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @s(%op: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.generalize %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @+1 {{recursion not allowed in named sequences}}
  transform.named_sequence @s(%op: !transform.any_op {transform.readonly}) {
    transform.include @s failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @+1 {{operation on recursion stack}}
  transform.named_sequence @a(%op: !transform.any_op {transform.readonly}) {
    transform.include @b failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
  // expected-note @+1 {{operation on recursion stack}}
  transform.named_sequence @b(%op: !transform.any_op {transform.readonly}) {
    transform.include @c failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
  // expected-error @+1 {{recursion not allowed in named sequences}}
  transform.named_sequence @c(%op: !transform.any_op {transform.readonly}) {
    transform.include @a failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{does not reference a named transform sequence}}
    transform.include @missing failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @s(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{incorrect number of operands for callee}}
    transform.include @s failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @s(!transform.param<i64> {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{operand type mismatch: expected operand type '!transform.param<i64>', but provided '!transform.any_op' for operand number 0}}
    transform.include @s failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @s(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{incorrect number of results for callee}}
    transform.include @s failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @s(!transform.any_op {transform.readonly}) -> !transform.param<i64>
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{type of result #0 must implement the same transform dialect interface as the corresponding callee result}}
    %0 = transform.include @s failures(propagate) (%op) : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%op: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+2 {{TransformOpInterface requires memory effects on operands to be specified}}
    // expected-note @+1 {{no effects specified for operand #0}}
    transform.include @s failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{unresolved matcher symbol @match}}
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match()
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{expected the matcher to take one operation handle argument}}
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.consumed})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{expected the matcher argument to be marked readonly}}
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{expected the matcher to yield as many values as op has results (1), got 0}}
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.param<i64>
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{mismatching type interfaces for matcher result and op result #0}}
    %0 = transform.collect_matching @match in %op : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{unresolved matcher symbol @match}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{unresolved action symbol @act}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @+1 {{symbol declaration}}
  transform.named_sequence private @match()
  transform.named_sequence private @act(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{the number of operands (1) doesn't match the number of matcher arguments (0) for @match}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @+1 {{symbol declaration}}
  transform.named_sequence private @match(!transform.any_op {transform.consumed})
  transform.named_sequence private @act(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{does not expect matcher symbol to consume its operand #0}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-note @+1 {{symbol declaration}}
  transform.named_sequence private @match(!transform.param<i64> {transform.readonly})
  transform.named_sequence private @act(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{mismatching type interfaces for operand and matcher argument #0 of matcher @match}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly})
  transform.named_sequence private @act(!transform.any_op {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{mismatching number of matcher results and action arguments between @match (0) and @act (1)}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence private @act(!transform.param<i64> {transform.readonly})
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{mismatching type interfaces for matcher result and action argument #0of matcher @match and action @act}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  // expected-note @+1 {{symbol declaration}}
  transform.named_sequence private @act(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{the number of action results (1) for @act doesn't match the number of extra op results (0)}}
    %0 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence private @match(!transform.any_op {transform.readonly}) -> !transform.any_op
  // expected-note @+1 {{symbol declaration}}
  transform.named_sequence private @act(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{mismatching type interfaces for action result #0 of action @act and op result}}
    %0:2 = transform.foreach_match in %op @match -> @act : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%op: !transform.any_op) {
    // expected-error @+1 {{expected valid '@'-identifier for symbol name}}
    %0 = transform.foreach_match in %op match -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

// expected-error @+1 {{"transform.with_named_sequence" attribute can only be attached to operations with symbol tables}}
func.func private @f() attributes {transform.with_named_sequence}

// -----

// expected-error @+1 {{"transform.target_tag" attribute must be a string}}
module attributes {transform.target_tag = 1} {}

// -----

// expected-error @+1 {{"transform.readonly" must be a unit attribute}}
module attributes {transform.readonly = 1} {}

// -----

// expected-error @+1 {{unknown attribute: "transform.other"}}
module attributes {transform.other} {}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  %0 = transform.get_result %op[all] : (!transform.any_op) -> !transform.any_value
  %1 = transform.get_operand %op[except(0, -1)] : (!transform.any_op) -> !transform.any_value
  %2:2 = transform.structured.tile_using_forall %op num_threads [4, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
  %3:2 = transform.structured.tile_using_forall %2#0 tile_sizes *(%2#1) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op, %n: !transform.param<i64>):
  transform.sequence %op, %n : (!transform.any_op, !transform.param<i64>) failures(suppress) {
  ^bb0(%a: !transform.any_op, %b: !transform.param<i64>):
  }
  %0:2 = transform.match.structured %op : (!transform.any_op) -> (!transform.any_op, !transform.any_op) {
  ^bb0(%s: !transform.any_op):
    transform.match.structured.dim %s[0, 1] {parallel} : !transform.any_op
    transform.match.structured.yield %s, %s : !transform.any_op, !transform.any_op
  }
}

// -----

transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
  transform.sequence %root : !transform.any_op failures(suppress) {
  ^bb0(%op: !transform.any_op):
  }
}

// -----

// expected-error @+1 {{expects the first entry block argument to be of type implementing TransformHandleTypeInterface}}
transform.sequence failures(propagate) {
^bb0(%n: !transform.param<i64>):
}

// -----

// expected-error @+2 {{expects trailing entry block arguments to be of type implementing TransformHandleTypeInterface, TransformValueHandleTypeInterface or TransformParamTypeInterface}}
// expected-note @+1 {{argument #1 does not}}
transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op, %x: i32):
}

// -----

// expected-error @+1 {{expects the entry block to have at least one argument}}
transform.sequence failures(propagate) {
}

// -----

// expected-note @+1 {{nested in another possible top-level op}}
transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @+1 {{expects operands to be provided for a nested op}}
  transform.sequence failures(suppress) {
  ^bb0(%a: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%op: !transform.any_op):
  // expected-error @+1 {{expects the type of the block argument to match the type of the operand}}
  transform.sequence %op : !transform.any_op failures(suppress) {
  ^bb0(%a: !transform.op<"x.y">):
  }
}

// -----

// expected-error @+1 {{expects at least one non-pattern op}}
transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
}

// -----

// expected-error @+1 {{expects only one non-pattern op in its body}}
transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
  // expected-note @+1 {{first non-pattern op}}
  transform.sequence %root : !transform.any_op failures(suppress) {
  ^bb0(%op: !transform.any_op):
  }
  // expected-note @+1 {{second non-pattern op}}
  transform.sequence %root : !transform.any_op failures(suppress) {
  ^bb0(%op: !transform.any_op):
  }
}

// -----

// expected-error @+1 {{expects only pattern and top-level transform ops in its body}}
transform.with_pdl_patterns {
^bb0(%root: !transform.any_op):
  // expected-note @+1 {{offending op}}
  "x.other"() : () -> ()
}

// -----

func.func @f(%op: !transform.any_op, %value: !transform.any_value) {
  // expected-error @+1 {{failed to verify that all of {handles, replicated} have same type}}
  %0:2 = "transform.replicate"(%op, %op, %value) : (!transform.any_op, !transform.any_op, !transform.any_value) -> (!transform.any_op, !transform.any_op)
  return
}
