def MLProgram_Func_Extra : Extends<"func", [VisibilityKeyword]>;
def MLProgram_Subgraph_Extra : Extends<"subgraph", [VisibilityKeyword]>;
def MLProgram_Global_Extra : Extends<"global", [VisibilityKeyword]>;
