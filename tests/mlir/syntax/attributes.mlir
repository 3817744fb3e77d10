// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Numbers, strings, containers and aliases: first what is valid, then each error.

#v0 = [255 : i8, -128 : i8, 127 : si8, 0xFF : ui8, -1 : i1, 0 : i0, -9223372036854775808]
#v1 = [340282366920938463463374607431768211455 : ui128, -170141183460469231731687303715884105728 : i128]
#v2 = [1., -2.5e-3 : f32, 0x7FC00000 : f32, 1.0e999]
#v3 = {b, "a b" = @x::@"y z", i32 = "typed" : i32}
#v4 = [array<i1: true>, array<f32: 1.5, 0x0>, array<i64>]
#v5 = [distinct[0]<1>, distinct[0]<1>, distinct[1]<>]
#v6 = #foo.bar<"a>", (i) -> [j]> : i32

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = 256 : i8

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = -129 : i8

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = 128 : si8

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = -0

// -----

// expected-error @+1 {{negative integer literal not valid for unsigned integer type}}
#a = -1 : ui8

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = 9223372036854775808 : index

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = 340282366920938463463374607431768211456 : ui128

// -----

// expected-error @+1 {{integer constant out of range for attribute}}
#a = -170141183460469231731687303715884105729 : i128

// -----

// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
#a = 1 : f32

// -----

// expected-error @+1 {{hexadecimal float literal should not have a leading minus}}
#a = -0x1 : f32

// -----

// expected-error @+1 {{hexadecimal float constant out of range for type}}
#a = 0x10000 : f16

// -----

// expected-error @+1 {{integer literal not valid for specified type}}
#a = 1 : none

// -----

// expected-error @+1 {{floating point value not valid for specified type}}
#a = [1.0 : i32]

// -----

// expected-error @+1 {{expected constant integer or floating point value}}
#a = [-true]

// -----

// expected-error @+1 {{expected ',' or ']'}}
#a = [1 2]

// -----

// expected-error @+1 {{expected attribute value}}
#a = [,]

// -----

// expected-error @+1 {{duplicate key 'a' in dictionary attribute}}
#a = {a, b, a}

// -----

// expected-error @+1 {{expected valid attribute name}}
#a = {"" = 1}

// -----

// expected-error @+1 {{expected attribute name}}
#a = {1}

// -----

// expected-error @+1 {{expected '}' in attribute dictionary}}
#a = {a = 1 b}

// -----

// expected-error @+1 {{expected nested symbol reference identifier}}
#a = @a::b

// -----

// expected-error @+1 {{element type bitwidth must be a multiple of 8}}
#a = array<i7: 1>

// -----

// expected-error @+1 {{expected integer or float type, got: 'none'}}
#a = array<none>

// -----

// expected-error @+2 {{expected an integer or floating point type}}
// expected-error @+1 {{expected non-function type}}
#a = array<foo>

// -----

// expected-error @+1 {{integer constant out of range}}
#a = array<i8: 256>

// -----

// expected-error @+1 {{expected i1 type for 'true' or 'false' values}}
#a = array<i8: true>

// -----

// expected-error @+1 {{expected 'true' or 'false' values for i1 type}}
#a = array<i1: 1>

// -----

// expected-error @+1 {{expected integer literal}}
#a = array<i8: 1.0>

// -----

// expected-error @+1 {{expected floating point literal}}
#a = array<f32: "a">

// -----

// expected-error @+1 {{expected a 64-bit signed integer or '?'}}
#a = strided<[1.0]>

// -----

// expected-error @+1 {{expected 'offset' after comma}}
#a = strided<[1], 4>

// -----

// expected-error @+1 {{expected distinct ID}}
#a = distinct[a]<>

// -----

// expected-error @+2 {{expected attribute value}}
// expected-error @+1 {{expected attribute}}
#a = distinct[0]<,>

// -----

// expected-error @+1 {{referenced attribute does not match previous definition: 1 : i64}}
#a = [distinct[0]<1>, distinct[0]<2>]

// -----

// expected-error @+1 {{undefined symbol alias id 'a'}}
#a = [#a]

// -----

// expected-error @+1 {{dialect 'func' provides no attribute parsing hook}}
#a = #func.thing

// -----

#a = {k0, k1, k2, k3, k4, k5, k6, k7, k8, k9,
      k10, k11, k12, k13, k14, k15, k16, k17, k18, k19,
      k20, k21, k22, k23, k24, k25, k26, k27, k28, k29,
      // expected-error @+1 {{duplicate key 'k35' in dictionary attribute}}
      k30, k31, k32, k33, k34, k35, k36, k37, k38, k39, k35}

// -----

#a = 1
// expected-error @+1 {{redefinition of attribute alias id 'a'}}
#a = 2

// -----

// expected-error @+1 {{attribute names with a '.' are reserved for dialect-defined names}}
#a.b = 1

// -----

// expected-error @+1 {{expected operation name in quotes}}
#a = 1 i32

// -----

// expected-error @+1 {{@ identifier expected to start with letter}}
#a = @a:@1
