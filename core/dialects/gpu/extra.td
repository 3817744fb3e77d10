// Types

def GPU_AsyncTokenType : TypeNamed<GPU_Dialect, "async.token">;
def GPU_DenseTensorHandleType : TypeNamed<GPU_Dialect, "sparse.dntensor_handle">;
def GPU_SparseMatrixHandleType : TypeNamed<GPU_Dialect, "sparse.spmat_handle">;
def GPU_SpGEMMHandleType : TypeNamed<GPU_Dialect, "sparse.spgemmop_handle">;
def GPU_MMAMatrixType : TypeNamed<GPU_Dialect, "mma_matrix",
    (ins "ArrayRef<int64_t>":$shape, "Type":$elementType, "StringRef":$operand)>;

// Ops

// Its verify() compares what goes in and out, since the lanes hold only a part of each vector.
def GPU_WarpExecute_Extra : Extends<"warp_execute_on_lane_0", [RegionEdges<"none">]>;
