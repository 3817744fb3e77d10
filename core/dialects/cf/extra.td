def CF_Dialect : Dialect { let name = "cf"; }

def CF_AssertOp : Op<CF_Dialect, "assert"> {
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
}

def CF_BranchOp : Op<CF_Dialect, "br", [BranchOperands<"destOperands">, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$destOperands);
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict";
}

def CF_CondBranchOp : Op<CF_Dialect, "cond_br", [AttrSizedOperandSegments,
    BranchOperands<"trueDestOperands falseDestOperands">, WeightedBranchOpInterface, Terminator]> {
  let arguments = (ins I1:$condition, Variadic<AnyType>:$trueDestOperands,
      Variadic<AnyType>:$falseDestOperands, OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$trueDest, AnySuccessor:$falseDest);
  let assemblyFormat = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
    $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict
  }];
}

def CF_SwitchOp : Op<CF_Dialect, "switch", [AttrSizedOperandSegments,
    PredOpTrait<"case_operand_segments adds up to the case operands", Native<"cf_case_segments">>,
    BranchOperands<"defaultOperands caseOperands case_operand_segments">, Terminator]> {
  let arguments = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
      Variadic<AnyType>:$caseOperands, OptionalAttr<AnyIntElementsAttr>:$case_values,
      DenseI32ArrayAttr:$case_operand_segments);
  let successors = (successor AnySuccessor:$defaultDestination,
      VariadicSuccessor<AnySuccessor>:$caseDestinations);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
