// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Definitions in the irdl dialect, and the references between them.

irdl.dialect @geo {
  irdl.type @point {
    %0 = irdl.any
    irdl.parameters(x: %0, y: %0)
  }
  irdl.attribute @"#unit"
  irdl.operation @move attributes {note} {
    %0 = irdl.is f32
    %1 = irdl.parametric @geo::@point<%0, %0>
    %2 = irdl.base @geo::@"#unit"
    %3 = irdl.base "!builtin.integer"
    %4 = irdl.region(%1) with size 1
    irdl.operands(from: %1, by: variadic %3, limit: optional %0)
    irdl.results()
    irdl.attributes {"unit" = %2}
    irdl.regions(body: %4)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t
  irdl.type @u {
    // expected-error @+1 {{symbol '@t' not found}}
    %0 = irdl.base @t
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    // expected-error @+1 {{symbol '@d::@o' does not refer to a type or attribute definition (refers to 'irdl.operation')}}
    %0 = irdl.parametric @d::@o<>
  }
}

// -----

// expected-error @+1 {{invalid dialect name}}
irdl.dialect @a.b

// -----

// expected-error @+1 {{name of dialect should not contain leading or double underscores}}
irdl.dialect @_d

// -----

irdl.dialect @d {
  // expected-error @+1 {{name of type is empty}}
  irdl.type @"!"
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{name of operation should not contain uppercase letters}}
  irdl.operation @Move
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{name of attribute must contain only lowercase letters, digits and underscores}}
  irdl.attribute @a.b
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type irdl.results}}
  irdl.operation @o {
    irdl.results()
    irdl.results()
  }
}

// -----

irdl.dialect @d {
  // expected-error @+1 {{contains a value named 'a' for both its results and operands}}
  irdl.operation @o {
    %0 = irdl.any
    irdl.results(a: %0)
    irdl.operands(a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    %0 = irdl.any
    // expected-error @+1 {{name of operand #1 is a duplicate of the name of operand #0}}
    irdl.operands(a: %0, a: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t {
    %0 = irdl.any
    // expected-error @+1 {{name of parameter #0 should not contain leading or double underscores}}
    irdl.parameters(a__b: %0)
  }
}

// -----

irdl.dialect @d {
  irdl.type @t {
    // expected-error @+1 {{the number of parameters and their names must be the same, but got 0 and 1 respectively}}
    "irdl.parameters"() <{names = ["a"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    // expected-error @+1 {{the number of results and their variadicities must be the same, but got 0 and 1 respectively}}
    "irdl.results"() <{names = [], variadicity = #irdl<variadicity_array[single]>}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    // expected-error @+1 {{the number of attribute names and their constraints must be the same but got 1 and 0 respectively}}
    "irdl.attributes"() <{attributeValueNames = ["a"]}> : () -> ()
  }
}

// -----

irdl.dialect @d {
  irdl.operation @o {
    // expected-error @+1 {{the number of blocks is expected to be >= 1 but got 0}}
    %0 = irdl.region with size 0
  }
}

// -----

irdl.dialect @d {
  irdl.type @t {
    // expected-error @+1 {{the base type or attribute should be specified by either a name or a reference}}
    %0 = irdl.base
  }
}

// -----

irdl.dialect @d {
  irdl.type @t {
    // expected-error @+1 {{the base type or attribute name should start with '!' or '#'}}
    %0 = irdl.base "builtin.integer"
  }
}
