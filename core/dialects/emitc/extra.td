def EmitC_Func_Extra : Extends<"func", [VisibilityKeyword]>;
