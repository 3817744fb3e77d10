def Affine_For_Extra : Extends<"for", [LoopCarries<"inits">,
    RegionEdges<"$inits>0+1 $inits>parent 0>0+1 0>parent">]>;
def Affine_If_Extra : Extends<"if", [RegionEdges<"()>parent *>parent">]>;
def Affine_Parallel_Extra : Extends<"parallel", [LoopCarries<"none">]>;

// MLIR has no records for these two, and does not count their regions.

class Affine_DmaOp<string mnemonic> : Op<Affine_Dialect, mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let regions = (region VariadicRegion<AnyRegion>);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
def Affine_DmaStartOp : Affine_DmaOp<"dma_start">;
def Affine_DmaWaitOp : Affine_DmaOp<"dma_wait">;
