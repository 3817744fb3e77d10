def Async_Func_Extra : Extends<"func", [VisibilityKeyword]>;
