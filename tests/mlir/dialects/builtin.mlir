// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

module @named attributes {x.a, sym_visibility = "private"} {
  %a = unrealized_conversion_cast to i1
  %b:2 = unrealized_conversion_cast %a : i1 to i8, f32 {x.b}
}

// -----

// expected-error@+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

// expected-error@+1 {{custom op 'builtin.module' 'builtin.module' op attribute 'sym_name' failed to satisfy constraint: string attribute}}
module attributes {sym_name = 1} {}

// -----

// expected-error@+1 {{expected '{' to begin a region}}
module @m
"x.next"() : () -> ()

// -----

// expected-error@+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()
