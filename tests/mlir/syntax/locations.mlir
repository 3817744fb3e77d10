// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Locations: first what is valid, then each error.

#v0 = loc("f":1:2 to 3:4)
#v1 = loc(callsite("name"("f":1) at fused<"how">[#v0, unknown, "f":1:2 to :5]))
"x.op"() : () -> () loc(#later)
#later = loc(#v1)

// -----

// expected-error @+1 {{expected location instance}}
#a = loc(1)

// -----

// expected-error @+1 {{expected integer line number in FileLineColRange}}
#a = loc("f":x)

// -----

// expected-error @+1 {{expected integer column number in FileLineColRange}}
#a = loc("f":1:4294967296)

// -----

// expected-error @+1 {{expected either integer or `:` post `to` in FileLineColRange}}
#a = loc("f":1:2 to x)

// -----

// expected-error @+1 {{expected 'at' in callsite location}}
#a = loc(callsite("a" "b"))

// -----

// expected-error @+1 {{expected '>' after fused location metadata}}
#a = loc(fused<1["a"])

// -----

// expected-error @+1 {{expected location attribute, but got#foo.place}}
#a = loc(#foo.place)

// -----

// expected-error @+1 {{expected location attribute, but got#llvm.linkage<internal>}}
#a = loc(#llvm.linkage<internal>)

// -----

// expected-error @+1 {{undefined symbol alias id 'later'}}
#a = loc(#later)

// -----

// expected-error @+1 {{operation location alias was never defined}}
"x.op"() : () -> () loc(#never)

// -----

// expected-error @+1 {{expected location, but found '1 : i64'}}
"x.op"() : () -> () loc(#number)
#number = 1
