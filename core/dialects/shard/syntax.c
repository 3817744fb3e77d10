// The shard dialect's directive, and the names of its results.
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

// `2x?x4`, or `[]`
static bool parse_dimension_list(Parser *p, Directive *directive) {
  static const char failed[] = "Failed parsing dimension list.";
  uint32_t from = here(p), first = p->integers.count;
  if (accept(p, '[')) {
    if (!expect(p, ']')) return value_follow_up(p, here(p), failed);
  } else if (!at_token(p, TOKEN_INTEGER) && !at_token(p, '?')) {
    return custom_error(p, here(p), "%s Did you mean an empty list? It must be denoted by \"[]\".",
                        failed);
  } else if (!parse_joined_dimensions(p)) {
    return value_follow_up(p, here(p), failed);
  }
  give_attribute(p, directive, 0, pop_integers(p, first), from);
  return true;
}

static void print_dimension_list(Printer *p, const PrintedDirective *directive) {
  const Attr *sizes = held_attribute(p, directive, 0);
  if (!sizes->count) put(p, "[]");
  for (uint32_t i = 0; i < sizes->count; i++) {
    if (i) put(p, "x");
    put_format(p, sizes->integers[i] == DYNAMIC_SIZE ? "?" : "%d", sizes->integers[i]);
  }
}

static void name_after_op(Namer *namer, const Op *op) {
  if (op->results.count) name_value(namer, op_result(op, 0), "%S", type_keyword(op->info->name));
}

static void name_neighbors(Namer *namer, const Op *op) {
  name_value(namer, op_result(op, 0), "down_linear_idx");
  name_value(namer, op_result(op, 1), "up_linear_idx");
}

const Hook shard_syntax_hooks[] = {
    {"custom<DimensionList>", .parse_directive = parse_dimension_list,
     .print_directive = print_dimension_list},
    {"Shard_CollectiveCommunicationOpBase|shard.grid_shape|shard.sharding|shard.shard_shape",
     .name_results = name_after_op},
    {"shard.process_linear_index|shard.process_multi_index", .result_name = "proc_linear_idx"},
    {"shard.neighbors_linear_indices", .name_results = name_neighbors},
    {"shard.shard", .result_name = "sharding_annotated"},
    {0},
};
