// The op that came with the proposal for VerifyOpBeforeTraits. Try it on
//   "test.positive_int_attr_with_interface"() {int_attr = "foo"} : () -> ()
// and then take the trait out of the list below.
defvar symscope_version = 1;

def PositiveInt_Dialect : Dialect {
  let name = "test";
}

def TestPositiveValueOpInterface : OpInterface<"TestPositiveValueOpInterface"> {
  let methods = [
    InterfaceMethod<"The op's number.", "int64_t", "getIntValue">
  ];
  // An interface's verifier is a trait's, so by default it runs ahead of the op's verify().
  let verify = [{
    if ($_op.getIntValue() <= 0)
      return $_op.emitOpError("requires a positive value, but has ") << $_op.getIntValue();
    return success();
  }];
}

def PositiveIntAttrWithInterfaceOp : Op<PositiveInt_Dialect, "positive_int_attr_with_interface", [
    DeclareOpInterfaceMethods<TestPositiveValueOpInterface>,
    VerifyOpBeforeTraits]> {
  // With I64Attr here, a generated check would guard the cast in any order that MLIR has.
  let arguments = (ins AnyAttr:$int_attr);
  let hasVerifier = 1;
  let extraClassDefinition = [{
    // This trusts that verify() has passed.
    int64_t getIntValue() { return cast<IntegerAttr>(getIntAttrAttr()).getInt(); }

    LogicalResult verify() {
      if (!isa<IntegerAttr>(getIntAttrAttr()))
        return emitOpError("requires 'int_attr' to be an integer, but it is ") << getIntAttrAttr();
      return success();
    }
  }];
}
