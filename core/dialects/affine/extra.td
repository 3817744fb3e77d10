// MLIR has no records for these two.

class Affine_DmaOp<string mnemonic> : Op<Affine_Dialect, mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
def Affine_DmaStartOp : Affine_DmaOp<"dma_start">;
def Affine_DmaWaitOp : Affine_DmaOp<"dma_wait">;
