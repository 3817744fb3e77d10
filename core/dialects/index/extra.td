def Index_Casts_Extra : Extends<"casts", [CastRule<"index">]>;
def Index_Castu_Extra : Extends<"castu", [CastRule<"index">]>;
