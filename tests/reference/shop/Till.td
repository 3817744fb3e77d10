include "Values.td"

def Till_Dialect : Dialect {
  let name = "till";
  let cppNamespace = "::till";
}

def Till_ScanOp : Op<Till_Dialect, "scan"> {
  let arguments = (ins Shop_Crate:$crate, Variadic<TensorOf<[I1]>>:$coupons);
  let assemblyFormat = "$crate attr-dict `:` type($crate) (`with` $coupons^ `:` type($coupons))?";
}
