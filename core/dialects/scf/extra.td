def SCF_Dialect : Dialect { let name = "scf"; }

class SCF_RegionOp<string mnemonic, list<Trait> traits> : Op<SCF_Dialect, mnemonic, traits> {
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
def SCF_ImplicitYield : SingleBlockImplicitTerminator<"scf.yield">;

def SCF_ForOp : SCF_RegionOp<"for", [SCF_ImplicitYield,
    AllTypesMatch<["lowerBound", "upperBound", "step"]>, LoopCarries<"initArgs">,
    RegionEdges<"0>0+1 0>parent">]> {
  let arguments = (ins AnySignlessIntegerOrIndex:$lowerBound, AnySignlessIntegerOrIndex:$upperBound,
      AnySignlessIntegerOrIndex:$step, Variadic<AnyType>:$initArgs, UnitAttr:$unsignedCmp);
  let regions = (region SizedRegion<1>:$region);
  let hasRegionVerifier = 1;
}

def SCF_IfOp : SCF_RegionOp<"if",
    [SCF_ImplicitYield, NoRegionArguments, RegionEdges<"0>parent 1>parent">]> {
  let arguments = (ins I1:$condition);
  let regions = (region SizedRegion<1>:$thenRegion, MaxSizedRegion<1>:$elseRegion);
}

def SCF_WhileOp : SCF_RegionOp<"while", [SingleBlock, RegionEdges<"parent>0 0+1>parent 0+1>1 1>0">]> {
  let arguments = (ins Variadic<AnyType>:$inits);
  let regions = (region SizedRegion<1>:$before, SizedRegion<1>:$after);
}

def SCF_ExecuteRegionOp : SCF_RegionOp<"execute_region", [RegionEdges<"0>parent">]> {
  let arguments = (ins UnitAttr:$no_inline);
  let regions = (region AnyRegion:$region);
}

def SCF_IndexSwitchOp : SCF_RegionOp<"index_switch", [SCF_ImplicitYield]> {
  let arguments = (ins Index:$arg, DenseI64ArrayAttr:$cases);
  let regions = (region SizedRegion<1>:$defaultRegion, VariadicRegion<SizedRegion<1>>:$caseRegions);
}

def SCF_ConditionOp : Op<SCF_Dialect, "condition", [HasParent<"scf.while">, Terminator]> {
  let arguments = (ins I1:$condition, Variadic<AnyType>:$args);
  let assemblyFormat = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

def SCF_YieldOp : Op<SCF_Dialect, "yield", [
    ParentOneOf<["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"]>,
    Terminator]> {
  let arguments = (ins Variadic<AnyType>:$results);
  let assemblyFormat = "attr-dict ($results^ `:` type($results))?";
}
