// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// A definition dominates its uses, except in graph regions and unreachable blocks.

"x.use"(%a) : (i1) -> ()
%a = "x.graph"() ({
  %b = "x.loop"(%b, %a) : (i1, i1) -> i1
}) : () -> i1
func.func @unreachable() {
  return
^dead:
  "x.use"(%late) : (i1) -> ()
  %late = "x.def"() : () -> i1
  return
}
func.func @irreducible(%c: i1) {
  cf.br ^head
^exit:
  "x.use"(%v) : (i1) -> ()
  return
^head:
  %v = "x.def"() : () -> i1
  cf.cond_br %c, ^left, ^right
^left:
  cf.cond_br %v, ^right, ^exit
^right:
  cf.cond_br %v, ^left, ^exit
}

// -----

func.func @same_block() {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "x.use"(%a) : (i1) -> ()
  // expected-note@+1 {{operand defined here (op in the same block)}}
  %a = "x.def"() : () -> i1
  return
}
func.func @one_arm(%c: i1) {
  cf.cond_br %c, ^arm, ^join
^arm:
  // expected-note@+1 {{operand defined here (op in the same region)}}
  %b = "x.def"() : () -> i1
  cf.br ^join
^join:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "x.use"(%b) : (i1) -> ()
  return
}
// expected-note@+1 {{operand defined as a block argument (block #1 in the same region)}}
func.func @argument(%c: i1) {
  cf.cond_br %c, ^arm(%c : i1), ^join
^arm(%d: i1):
  cf.br ^join
^join:
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "x.use"(%d) : (i1) -> ()
  return
}
func.func @own_result() {
  // expected-note@+1 {{operand defined here (op in a parent region)}}
  %e = "x.holder"() ({
    // expected-error@+1 {{operand #0 does not dominate this use}}
    "x.use"(%e) : (i1) -> ()
  }) : () -> i1
  return
}
func.func @child_region() {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  "x.use"(%f) : (i1) -> ()
  "x.holder"() ({
    // expected-note@+1 {{operand defined here (op in a child region)}}
    %f = "x.def"() : () -> i1
  }) : () -> ()
  return
}
func.func @sibling_region() {
  "x.holder"() ({
    // expected-error@+1 {{operand #0 does not dominate this use}}
    "x.use"(%g) : (i1) -> ()
  }, {
    // expected-note@+1 {{operand defined here (op is neither in a parent nor in a child region)}}
    %g = "x.def"() : () -> i1
  }) : () -> ()
  return
}

// -----

%outside = "x.def"() : () -> i1
// expected-note@+1 {{required by region isolation constraints}}
func.func @isolated() {
  "x.holder"() ({
    // expected-error@+1 {{'x.use' op using value defined outside the region}}
    "x.use"(%outside) : (i1) -> ()
  }) : () -> ()
  return
}
