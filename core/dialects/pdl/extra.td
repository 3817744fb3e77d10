def PDL_Pattern_Extra : Extends<"pattern"> { let defaultDialect = "pdl"; }
def PDL_Rewrite_Extra : Extends<"rewrite"> { let defaultDialect = "pdl"; }
