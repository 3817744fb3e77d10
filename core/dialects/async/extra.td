def Async_Func_Extra : Extends<"func", [VisibilityKeyword]>;
def Async_Execute_Extra : Extends<"execute", [RegionEdges<"$bodyOperands>0 0>parent+1">]>;
