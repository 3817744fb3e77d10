def UB_Dialect : Dialect { let name = "ub"; }

def Cpp_PoisonAttrInterface : CppAttr<NameIs<"ub.poison">>;

def UB_PoisonOp : Op<UB_Dialect, "poison"> {
  let arguments = (ins DefaultValuedAttr<
      StoredAttr<"PoisonAttrInterface", "PoisonAttrInterface instance">, "#ub.poison">:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict (`<` $value^ `>`)? `:` type($result)";
}

def UB_UnreachableOp : Op<UB_Dialect, "unreachable", [Terminator]> {
  let assemblyFormat = "attr-dict";
}
