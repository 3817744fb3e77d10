def Func_Func_Extra : Extends<"func", [VisibilityKeyword]>;
