def Tosa_WhileOp_Extra : Extends<"while_loop", [LoopCarries<"none">]>;
