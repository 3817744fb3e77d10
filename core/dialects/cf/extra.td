def CF_Br_Extra : Extends<"br", [BranchOperands<"destOperands">]>;
def CF_CondBr_Extra : Extends<"cond_br", [BranchOperands<"trueDestOperands falseDestOperands">]>;
def CF_Switch_Extra : Extends<"switch", [
    BranchOperands<"defaultOperands caseOperands case_operand_segments">]>;
