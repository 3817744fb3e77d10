// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Affine maps and integer sets: first what is valid, then each error.

#v0 = affine_map<(i, mod)[n] -> (i * n + mod mod 2, -i floordiv (n + 1), 2 * i ceildiv 3)>
#v1 = affine_map<(i, j) -> ((i - i) * j, (i * 0) * j, (i mod 1) * j)>
#v2 = affine_map<() -> ()>
#v3 = affine_set<(i)[n] : (i >= 0, i <= n, n - 1 == 0)>

// -----

// expected-error @+1 {{redefinition of identifier 'i'}}
#a = affine_map<(i, i) -> (i)>

// -----

// expected-error @+1 {{expected bare identifier}}
#a = affine_map<(1) -> (1)>

// -----

// expected-error @+1 {{expected '->' or ':'}}
#a = affine_map<(i) (i)>

// -----

// expected-error @+1 {{use of undeclared identifier}}
#a = affine_map<(i) -> (j)>

// -----

// expected-error @+1 {{unexpected ssa identifier}}
#a = affine_map<(i) -> (%i)>

// -----

// expected-error @+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
#a = affine_map<(i) -> (i * i)>

// -----

// expected-error @+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
#a = affine_map<(i) -> (i * i * 2)>

// -----

// expected-error @+1 {{non-affine expression: right operand of mod has to be either a constant or symbolic}}
#a = affine_map<(i) -> (1 mod i)>

// -----

// expected-error @+1 {{missing right operand of binary operator}}
#a = affine_map<(i) -> (i + )>

// -----

// expected-error @+1 {{missing left operand of binary operator}}
#a = affine_map<(i) -> (* i)>

// -----

// expected-error @+1 {{expected affine expression}}
#a = affine_map<(i) -> (i, )>

// -----

// expected-error @+2 {{no expression inside parentheses}}
// expected-error @+1 {{missing operand of negation}}
#a = affine_map<(i) -> (-())>

// -----

// expected-error @+1 {{constant too large for index}}
#a = affine_map<(i) -> (9223372036854775808)>

// -----

// expected-error @+1 {{expected AffineMap, but got IntegerSet}}
#a = affine_map<(i) : (i >= 0)>

// -----

// expected-error @+1 {{expected IntegerSet, but got AffineMap}}
#a = affine_set<(i) -> (i)>

// -----

// expected-error @+1 {{expected '== affine-expr' or '>= affine-expr' at end of affine constraint}}
#a = affine_set<(i) : (i > 0)>
