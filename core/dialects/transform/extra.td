def Transform_NamedSequence_Extra : Extends<"named_sequence", [VisibilityKeyword]>;

// Types that mlir-opt has for its own tests.

def Transform_TestOpType : TypeNamed<Transform_Dialect, "test_dialect_op"> {
  let interfaces = "TransformHandleTypeInterface";
}
def Transform_TestParamType : TypeNamed<Transform_Dialect, "test_dialect_param"> {
  let interfaces = "TransformParamTypeInterface";
}
