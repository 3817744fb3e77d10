def Shape_Func_Extra : Extends<"func", [VisibilityKeyword]>;
