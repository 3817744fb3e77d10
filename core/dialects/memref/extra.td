def MemRef_Cast_Extra : Extends<"cast", [CastRule<"memref">]>;
