// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%i: i32, %j: i64, %f: f32, %n: index) {
  scf.for %x = %n to %n step %n {
  }
  %0:2 = scf.for unsigned %x = %i to %i step %i iter_args(%y = %f, %z = %j) -> (f32, i64) : i32 {
    scf.yield %y, %z : f32, i64
  } {note}
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  scf.if %b {
    "x.effect"() : () -> ()
  }
  %0 = scf.if %b -> i32 {
    scf.yield %i : i32
  } else {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%i: i32, %f: f32, %b: i1) {
  %0 = scf.while (%x = %i) : (i32) -> f32 {
    scf.condition(%b) %f : f32
  } do {
  ^body(%y: f32):
    scf.yield %i : i32
  } attributes {note}
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  %0 = scf.execute_region -> i32 no_inline {
    cf.cond_br %b, ^done, ^never
  ^never:
    ub.unreachable
  ^done:
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  %0 = scf.index_switch %n -> i32
  case 2 {
    scf.yield %i : i32
  }
  case -5 {
    scf.yield %i : i32
  }
  default {
    scf.yield %i : i32
  }
  scf.index_switch %n default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected '('}}
  scf.for %x = %n to %n step %n iter_args {}
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{mismatch in number of loop-carried values and defined values}}
  scf.for %x = %n to %n step %n iter_args(%y = %i) -> (i32, i32) {}
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n, %i) ({
  ^body(%x: index):
    scf.yield
  }) : (index, index, index, i32) -> ()
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{failed to verify that all of {lowerBound, upperBound, step} have same type}}
  "scf.for"(%n, %n, %i) ({
  ^body(%x: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
  ^body(%x: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{different number of inits and region iter_args: 0 != 18446744073709551615}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%n, %n, %n) ({
  ^body(%x: index, %y: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{different number of region iter_args and yielded values: 0 != 1}}
  scf.for %x = %n to %n step %n {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{0-th init and 0-th region iter_arg have different type: 'i32' != 'i64'}}
  %0 = "scf.for"(%n, %n, %n, %i) ({
  ^body(%x: index, %y: i64):
    scf.yield %y : i64
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{0-th region iter_arg and 0-th loop result have different type: 'i32' != 'i64'}}
  %0 = "scf.for"(%n, %n, %n, %i) ({
  ^body(%x: index, %y: i32):
    scf.yield %y : i32
  }) : (index, index, index, i32) -> i64
  return
}

// -----

func.func @f(%i: i32, %j: i64, %n: index) {
  // expected-error @below {{0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'i64'}}
  %0 = scf.for %x = %n to %n step %n iter_args(%y = %i) -> i32 {
    scf.yield %j : i64
  }
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %0 = scf.for %x = %n to %n step %n iter_args(%y = %i) -> i32 {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expects regions to end with 'scf.yield', found 'ub.unreachable'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'scf.yield'}}
  scf.for %x = %n to %n step %n {
    ub.unreachable
  }
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{must have an else block if defining values}}
  %0 = scf.if %b -> i32 {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%i: i32, %j: i64, %b: i1) {
  // expected-error @below {{along control flow edge from Operation scf.yield to parent: successor operand type #0 'i64' should match successor input type #0 'i32'}}
  %0 = scf.if %b -> i32 {
    scf.yield %i : i32
  } else {
    // expected-note @below {{region branch point}}
    scf.yield %j : i64
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid kind of type specified: expected builtin.function, but found 'i32'}}
  scf.while : i32 {} do {}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected as many input types as operands (expected 2 got 1)}}
  scf.while (%x = %i, %y = %i) : (i32) -> () {} do {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @below {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    // expected-note @below {{terminator here}}
    scf.condition(%b)
  }
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{along control flow edge from parent to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  "scf.while"(%i) ({
    scf.condition(%b)
  }, {
    scf.yield
  }) : (i32) -> ()
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note @below {{region branch point}}
    scf.condition(%b) %i : i32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{along control flow edge from Operation scf.condition to Region #1: region branch point has 0 operands, but region successor needs 1 inputs}}
  scf.while : () -> () {
    // expected-note @below {{region branch point}}
    scf.condition(%b)
  } do {
  ^body(%x: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @below {{along control flow edge from Operation scf.yield to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    // expected-note @below {{region branch point}}
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{region cannot have any arguments}}
  scf.execute_region {
  ^entry(%x: i32):
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = scf.execute_region -> i32 {
    cf.br ^done
  ^done:
    // expected-note @below {{region branch point}}
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{has duplicate case value: 9}}
  scf.index_switch %n case 9 { scf.yield } case 1 { scf.yield } case 9 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{region #1 ('caseRegions') failed to verify constraint: region with 1 blocks}}
  scf.index_switch %n case 1 {} default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected region to end with scf.yield, but got ub.unreachable}}
  scf.index_switch %n case 1 { ub.unreachable } default {}
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{expected each region to return 0 values, but default region returns 1}}
  scf.index_switch %n default {
    // expected-note @below {{see yield operation here}}
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f(%i: i32, %j: i64, %n: index) {
  // expected-error @below {{expected result #0 of each region to be 'i32'}}
  %0 = scf.index_switch %n -> i32 case 1 {
    // expected-note @below {{case region #0 returns 'i64' here}}
    scf.yield %j : i64
  } default {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  scf.yield
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{expects parent op 'scf.while'}}
  scf.condition(%b)
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{expected ',' or ')'}}
  scf.for %x = %n to %n step %n iter_args(%y = %i -> i32 {}
  return
}
