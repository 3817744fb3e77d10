def SCF_For_Extra : Extends<"for", [LoopCarries<"initArgs">, RegionEdges<"0>0+1 0>parent">]>;
def SCF_If_Extra : Extends<"if", [RegionEdges<"0>parent 1>parent">]>;
def SCF_While_Extra : Extends<"while", [RegionEdges<"parent>0 0+1>parent 0+1>1 1>0">,
    LoopCarries<"none">]>;
def SCF_ExecuteRegion_Extra : Extends<"execute_region", [RegionEdges<"0>parent">]>;
def SCF_IndexSwitch_Extra : Extends<"index_switch", [RegionEdges<"none">]>;
def SCF_Forall_Extra : Extends<"forall", [LoopCarries<"none">, RegionEdges<"none">]>;
def SCF_Parallel_Extra : Extends<"parallel", [LoopCarries<"none">, RegionEdges<"none">]>;
