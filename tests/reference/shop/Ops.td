include "Values.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/IR/SymbolInterfaces.td"

foreach verb = ["add", "mix"] in
def Shop_ # verb # Op : Shop_Op<verb, [Pure, SameOperandsAndResultType]> {
  let arguments = (ins TensorOf<[F32, I8]>:$lhs, TensorOf<[F32, I8]>:$rhs);
  let results = (outs TensorOf<[F32, I8]>:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def Shop_TakeOp : Shop_Op<"take", [TypesMatchWith<"the item comes from the crate", "crate", "item",
    "::llvm::cast<CrateType>($_self).getElementType()">]> {
  let arguments = (ins Shop_Crate:$crate, Shop_SpeedAttr:$speed,
                       ConfinedAttr<I32Attr, [IntPositive]>:$count);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$speed $count `from` $crate attr-dict `:` type($crate)";
}

def Shop_WeighOp : Shop_Op<"weigh"> {
  let arguments = (ins Type<CPred<"isHeavy($_self, CPLUSPLUS)">, "something heavy">:$load);
  let assemblyFormat = "$load attr-dict `:` type($load)";
  let hasVerifier = 1;
  let extraClassDeclaration = [{ int CPLUSPLUS(); }];
}

def Shop_FuncOp : Shop_Op<"func", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def Shop_CallOp : Shop_Op<"call", [DeclareOpInterfaceMethods<CallOpInterface>]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs);
  let assemblyFormat = "$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, results)";
  let results = (outs Variadic<AnyType>);
}

def Shop_ReturnOp : Shop_Op<"return", [Terminator, HasParent<"FuncOp">]> {
  let assemblyFormat = "attr-dict";
}
