def PDLInterp_Func_Extra : Extends<"func", [VisibilityKeyword]>;
