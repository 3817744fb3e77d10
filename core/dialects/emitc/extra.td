def EmitC_Func_Extra : Extends<"func", [VisibilityKeyword]>;
def EmitC_If_Extra : Extends<"if", [RegionEdges<"none">]>;
def EmitC_Switch_Extra : Extends<"switch", [RegionEdges<"none">]>;
