// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f() {
  %0 = ub.poison : i32
  %1 = ub.poison {note} <#ub.poison> : vector<4xf32>
  cf.br ^done
^dead:
  ub.unreachable
^done:
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid kind of attribute specified}}
  %0 = ub.poison <1> : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{attribute 'value' failed to satisfy constraint: PoisonAttrInterface instance}}
  %0 = "ub.poison"() {value = 1} : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be the last operation in the parent block}}
  ub.unreachable
  return
}
