// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Each way in which a marker finds its diagnostic.

!t = complex<index> // expected-error {{invalid element type}}

// -----

// expected-error@+2{{element type for}}
// Any line may stand between.
!t = complex<index>

// -----

!t = complex<index>
// expected-error @-1 {{}}

// -----

// expected-error @below {{unexpected decimal integer literal}}
// expected-note @below {{add a trailing dot}}
#a = 1 : f32

// -----

#a = 1 : f32
// expected-error @above {{unexpected decimal integer literal}}
// expected-note @above {{add a trailing dot}}

// -----

// The text runs to the last braces on the line.
// expected-error @+2 {{found '{a = {}}'}}
#a = {a = {}}
"x.op"() : () -> () loc(#a)

// -----

// expected-error @+1 {{this is no marker}} since text follows it
// expected-error @ +1 {{nor is this}}
!t = i32

// -----

// One marker absorbs any number of diagnostics.
// expected-error @+1 {{symbol declaration cannot have public visibility}}
func.func @a() func.func @b()

// -----

// expected-error @unknown {{symbol declaration cannot have public visibility}}
func.func @a() loc("only a name")

// -----

// An offset can reach into the next chunk.
// expected-error @+2 {{invalid element type}}
// -----
!t = complex<index>
