// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// The names of values: results, scopes and uses ahead of the definition.

%pair:2, %one = "x.three"() : () -> (i1, i8, i16)
"x.use"(%pair#0, %pair#1, %one, %later#1) : (i1, i8, i16, f32) -> ()
%later:2 = "x.two"() : () -> (i1, f32)
"x.first"() ({ %inner = "x.def"() : () -> i1 }) : () -> ()
"x.second"() ({ %inner = "x.def"() : () -> i8 }) : () -> ()

// -----

// expected-error@+1 {{use of undeclared SSA value name}}
"x.use"(%a) : (i1) -> ()
// expected-error@+1 {{use of undeclared SSA value name}}
"x.use"(%b, %a) : (i1, i1) -> ()

// -----

// expected-note@+1 {{previously defined here}}
%a = "x.def"() : () -> i1
// expected-error@+1 {{redefinition of SSA value '%a'}}
%a = "x.def"() : () -> i1

// -----

// expected-note@+1 {{prior use here}}
%a = "x.def"() : () -> i1
// expected-error@+1 {{use of value '%a' expects different type than prior uses: 'i8' vs 'i1'}}
"x.use"(%a) : (i8) -> ()

// -----

// expected-note@+1 {{prior use here}}
"x.use"(%a) : (i8) -> ()
// expected-error@+1 {{use of value '%a' expects different type than prior uses: 'i16' vs 'i8'}}
"x.use"(%a) : (i16) -> ()

// -----

// expected-note@+1 {{previously used here with type 'i8'}}
"x.use"(%a#1) : (i8) -> ()
// expected-error@+1 {{definition of SSA value '%a#1' has type 'i1'}}
%a:2 = "x.def"() : () -> (i8, i1)

// -----

%a = "x.def"() : () -> i1
// expected-error@+1 {{reference to invalid result number}}
"x.use"(%a#1) : (i1) -> ()

// -----

// expected-error@+1 {{invalid SSA value result number}}
"x.use"(%a#one) : (i1) -> ()

// -----

// expected-error@+1 {{cannot name an operation with no results}}
%a = "x.none"() : () -> ()

// -----

// expected-error@+1 {{operation defines 1 results but was provided 3 to bind}}
%a, %b:2 = "x.one"() : () -> i1

// -----

// expected-error@+1 {{expected named operation to have at least 1 result}}
%a:0 = "x.one"() : () -> i1

// -----

// expected-error@+1 {{expected integer number of results}}
%a:two = "x.one"() : () -> i1

// -----

// expected-error@+1 {{expected valid ssa identifier}}
%a, = "x.one"() : () -> i1

// -----

// expected-error@+1 {{expected '=' after SSA name}}
%a "x.one"() : () -> i1

// -----

// A function does not hide the names around it.
// expected-note@+1 {{previously referenced here}}
%a = "x.def"() : () -> i1
// expected-error@+1 {{region entry argument '%a' is already in use}}
func.func @f(%a: i1) {
  return
}

// -----

// expected-error@+1 {{result number not allowed in argument list}}
func.func @f(%a#0: i1) {
  return
}
