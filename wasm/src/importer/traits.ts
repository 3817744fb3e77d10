// An op's traits and interfaces, in the order in which MLIR verifies them.

import type { Constraints } from "./constraints.js";
import { plain } from "./cpp.js";
import { type Output, quoted, record } from "./output.js";
import { type Def, isVariable } from "./records.js";
import { importRelation } from "./relations.js";

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const RENAMED = new Map(
  Object.entries({
    IsTerminator: "Terminator",
    IsIsolatedFromAbove: "IsolatedFromAbove",
    SymbolOpInterface: "Symbol",
    HasRecursiveMemoryEffects: "RecursiveMemoryEffects",
  }),
);
const IN_PRELUDE = words(`Terminator IsolatedFromAbove Symbol SymbolTable SymbolUserOpInterface
  SingleBlock NoTerminator NoRegionArguments HasOnlyGraphRegion RegionKindInterface
  AttrSizedOperandSegments AttrSizedResultSegments SameVariadicOperandSize SameVariadicResultSize
  SameOperandsAndResultType SameTypeOperands SameOperandsShape SameOperandsAndResultShape
  SameOperandsElementType SameOperandsAndResultElementType SameOperandsAndResultRank
  ResultsBroadcastableShape ResultsAreFloatLike Elementwise RecursiveMemoryEffects ConstantLike
  ReturnLike AffineScope AutomaticAllocationScope CallOpInterface CallableOpInterface
  FunctionOpInterface InferTypeOpInterface CastOpInterface BranchOpInterface
  WeightedBranchOpInterface RegionBranchOpInterface RegionBranchTerminatorOpInterface
  LoopLikeOpInterface VerifyOpBeforeTraits`);
/** Traits in C++ that check nothing, and that no check asks for. */
const UNCHECKING = words(`AlwaysSpeculatableImplTrait RecursivelySpeculatableImplTrait IsCommutative
  IsIdempotent IsInvolution MemRefsNormalizable Scalarizable Vectorizable Tensorizable
  InferShapedTypeOpAdaptor InferTypeOpAdaptor DistinctObjectsTrait InferTensorType
  FirstAttrDerivedResultType TosaElementwiseOperator ReportTrackingListenerFailuresOpTrait
  UsableInSpecConstantOp SignedOp UnsignedOp ConstantExprOpTrait`);
/** Traits in C++ that check nothing, but that a check asks for. */
const MARKING = words("TosaShapeOperator");
/** These check only what the records of MLIR's own ops ensure. For other ops that is not known. */
const MET_IN_MLIR =
  words(`ShapedDimOpInterface InParallelOpInterface SubsetOpInterface MemorySpaceCastOpInterface
  AccessGroupOpInterface AliasAnalysisOpInterface HasDefaultDLTIDataLayout
  HasParallelRegion TransformEachOpTrait`);
/** Likewise, but a check asks for these. */
const MARKING_IN_MLIR = words(`FunctionalStyleTransformOpTrait NavigationTransformOpTrait
  ParamProducerTransformOpTrait SingleOpMatcherOpTrait SingleValueMatcherOpTrait
  AtMostOneOpMatcherOpTrait`);
/** Interfaces without a verifier that only passes use. */
const FOR_PASSES =
  /^(Query|Reify|Promotable|Destructurable|SafeMemorySlot|Infer(IntRange|Strided|ShapedType)|Subset|VectorUnroll|OpAsm|Bufferizable|Tiling|ConditionallySpec|MemoryEffect|Alias|AccessGroup|Alignment|ArgAndResult|Arith|Fastmath|MemorySpaceCastConsumer|\w+Flags?Interface)/;

export const inlineCode = (op: Def): string =>
  plain(op.string("extraClassDeclaration") + op.string("extraClassDefinition"));

function flattened(traits: Def[], constraints: Constraints): Def[] {
  return traits.flatMap((trait) => {
    if (trait.is("TraitList")) return flattened(trait.defs("traits"), constraints);
    if (!trait.is("Interface")) return [trait];
    const own = constraints.classes.interface(trait);
    const isEffectless = trait.is("MemoryEffects") && trait.defs("effects").length === 0;
    return [...flattened(own.defs("baseInterfaces"), constraints), isEffectless ? trait : own];
  });
}

function hasEffectOnField(op: Def): boolean {
  return [...op.dag("arguments"), ...op.dag("results")].some(
    ({ value }) => typeof value === "object" && value.defs("decorators").length > 0,
  );
}

export class Traits {
  #out: Output;
  #constraints: Constraints;
  #isMlirs: boolean;

  /** `isMlirs`: whether the ops are MLIR's own. */
  constructor(out: Output, constraints: Constraints, isMlirs: boolean) {
    this.#isMlirs = isMlirs;
    this.#out = out;
    this.#constraints = constraints;
  }

  of(op: Def): string[] {
    const traits = flattened(op.defs("traits"), this.#constraints);
    const hasPlainRegions = /getRegionKind\([^)]*\)\{return RegionKind::SSACFG;/.test(
      inlineCode(op),
    );
    const names = traits
      .flatMap((trait) => this.#trait(trait, op) ?? [])
      .filter((name) => name !== "RegionKindInterface" || !hasPlainRegions);
    return [...new Set([...withGeneratedInference(op, traits, names), ...saidInCpp(op, names)])];
  }

  #trait(trait: Def, op: Def): string | undefined {
    if (trait.is("PredTrait")) return importRelation(trait, op, this.#constraints);
    if (trait.is("MemoryEffects")) return hasEffectOnField(op) ? undefined : "NoMemoryEffect";
    const written = plain(trait.string("cppInterfaceName") || trait.string("trait"));
    const [, qualified = "", parameters] = /^([^<]*)(?:<(.*)>::Impl)?/.exec(written) ?? [];
    const own =
      qualified
        .replace(/::Trait$/, "")
        .split("::")
        .at(-1) ?? "";
    const name = RENAMED.get(own) ?? own;
    if (IN_PRELUDE.has(name)) return name;
    if (this.#isMlirs && MET_IN_MLIR.has(name)) return undefined;
    if (trait.is("Interface")) return this.#interface(trait, name);
    if (UNCHECKING.has(name)) return undefined;
    if (MARKING.has(name) || (this.#isMlirs && MARKING_IN_MLIR.has(name)))
      return this.#out.define(name, record("OpTrait"));
    if (parameters === undefined) return this.#out.define(name, record("CheckedTrait"));
    return this.#withParameters(name, parameters.split(","), op);
  }

  #interface(trait: Def, name: string): string | undefined {
    const isChecked =
      trait.string("verify").trim() ||
      /verifyTrait/.test(trait.string("extraTraitClassDeclaration"));
    if (!isChecked)
      return FOR_PASSES.test(name) ? undefined : this.#out.define(name, record("OpTrait"));
    const fields = { verifyWithRegions: trait.flag("verifyWithRegions") ? "1" : undefined };
    return this.#out.define(name, record("CheckedTrait", fields));
  }

  #withParameters(name: string, parameters: string[], op: Def): string {
    const named = parameters.map((each) => this.#constraints.classes.opName(each, op) ?? each);
    if (name === "HasParent" && named.length > 1)
      return `ParentOneOf<[${named.map(quoted).join(", ")}]>`;
    const argument = quoted(named.join(" "));
    if (name === "HasParent" || name === "SingleBlockImplicitTerminator")
      return `${name}<${argument}>`;
    return `CheckedTraitWith<${quoted(name)}, ${argument}>`;
  }
}

/** mlir-tblgen writes inferReturnTypes() where traits give each result's type. */
function withGeneratedInference(op: Def, traits: Def[], names: string[]): string[] {
  const results = op.dag("results");
  const isFixed = results.every(({ value }) => typeof value === "object" && !isVariable(value));
  const [first] = op
    .dag("arguments")
    .filter(({ value }) => typeof value === "object" && value.is("Attr"));
  if (
    first &&
    results[0]?.name &&
    traits.some(({ name }) => name === "FirstAttrDerivedResultType")
  ) {
    return [...names, `InferredFrom<${quoted(first.name)}, ${quoted(results[0].name)}>`];
  }
  const isAlike = results.length > 0 && isFixed && names.includes("SameOperandsAndResultType");
  if (!isAlike || !op.hasNeighbour("InferTypeOpInterface")) return names;
  return [...names.filter((name) => name !== "InferTypeOpInterface"), "InferredLikeFirstOperand"];
}

/** What the op's inline methods and its syntax say about its symbol. */
function saidInCpp(op: Def, names: string[]): string[] {
  const code = inlineCode(op);
  const returns = (method: string): string =>
    new RegExp(`${method}\\(\\)(?:const)?\\{return ?([^;]*);`).exec(code)?.[1] ?? "";
  const facts = {
    OptionalName: returns("isOptionalSymbol") === "true",
    Declarable: /^isExternal\(\)$|\.empty\(\)$|^true$/.test(returns("isDeclaration")),
    NeverDiscarded: returns("canDiscardOnUseEmpty") === "false",
    VisibilityString: op.string("assemblyFormat").includes("($sym_visibility^)?"),
  };
  if (!names.includes("Symbol")) return [];
  return Object.entries(facts).flatMap(([name, holds]) => (holds ? [name] : []));
}
