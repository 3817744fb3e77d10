// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Libraries of shape functions, and the checks that many shape ops share.

module attributes {shape.lib = [@library]} {
  shape.function_library @library attributes {note} {
    func private @declared(!shape.value_shape) -> !shape.shape
    func @same(%a: !shape.value_shape) -> !shape.shape {
      %0 = shape_of %a : !shape.value_shape -> !shape.shape
      %1 = const_size 3
      return %0 : !shape.shape
    }
  } mapping {my.op = @same}
}

// -----

module attributes {shape.lib = @library} {
  shape.function_library @library {
    func private @f()
  } mapping {}
}

// -----

// expected-error @+1 {{shape function library @library not found}}
module attributes {shape.lib = @library} {
}

// -----

// expected-error @+1 {{@f required to be shape function library}}
module attributes {shape.lib = @f} {
  func.func private @f()
}

// -----

// expected-error @+1 {{@f does not refer to FunctionLibraryOp}}
module attributes {shape.lib = [@f]} {
  func.func private @f()
}

// -----

// expected-error @+1 {{only SymbolRefAttr allowed in shape.lib attribute array}}
module attributes {shape.lib = ["library"]} {
}

// -----

// expected-error @+1 {{only SymbolRefAttr or array of SymbolRefAttrs allowed as shape.lib attribute}}
module attributes {shape.lib} {
}

// -----

// expected-error @+1 {{only one op to shape mapping allowed, found multiple for `"my.op"`}}
module attributes {shape.lib = [@library, @library]} {
  shape.function_library @library {
  } mapping {my.op = @f}
}

// -----

// expected-error @+1 {{shape.lib attribute may only be on op implementing SymbolTable}}
func.func private @f() attributes {shape.lib = @f}

// -----

shape.function_library @library {
// expected-error @+1 {{invalid kind of attribute specified}}
} mapping []

// -----

// expected-error @+1 {{symbol declaration cannot have public visibility}}
shape.func @f()

// -----

func.func @f(%s: !shape.size, %i: index) {
  // expected-error @+1 {{if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %0 = shape.add %s, %i : !shape.size, index -> index
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @+1 {{if at least one of the operands can hold error values then the result must be of type `shape` to propagate them}}
  %0 = shape.broadcast %s, %s : !shape.shape, !shape.shape -> tensor<?xindex>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{no operands specified}}
  %0 = "shape.assuming_all"() : () -> !shape.witness
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @+1 {{required at least 2 input shapes}}
  %0 = shape.cstr_broadcastable %s : !shape.shape
  return
}
