#ifndef SHOP_VALUES
#define SHOP_VALUES

include "Dialect.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"

def Shop_Crate : TypeDef<Shop_Dialect, "Crate"> {
  let mnemonic = "crate";
  let summary = "a crate";
  let parameters = (ins "::mlir::Type":$elementType, "unsigned":$size);
  let assemblyFormat = "`<` $elementType `,` $size `>`";
}

def Shop_Speed : I32EnumAttr<"Speed", "a speed of delivery",
    [I32EnumAttrCase<"Slow", 0, "slow">, I32EnumAttrCase<"Fast", 1, "fast">]> {
  let cppNamespace = "::shop";
  let genSpecializedAttr = 0;
}
def Shop_SpeedAttr : EnumAttr<Shop_Dialect, Shop_Speed, "speed">;

#endif
