def MemRef_Cast_Extra : Extends<"cast", [CastRule<"memref">]>;
def MemRef_ReinterpretCast_Extra : Extends<"reinterpret_cast",
    [CheckedTraitWith<"OffsetSizeAndStrideOpInterface", "result">]>;
def MemRef_AllocaScope_Extra : Extends<"alloca_scope", [RegionEdges<"0>parent">]>;
