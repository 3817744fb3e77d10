// The names of index's constants.
#include "print/op_printer.h"

static void name_constant(Namer *namer, const Op *op) {
  name_value(namer, op_result(op, 0), "idx%d", op_attribute(op, "value")->integer);
}

static void name_bool(Namer *namer, const Op *op) {
  name_value(namer, op_result(op, 0), "%A", op_attribute(op, "value"));
}

const Hook index_syntax[] = {
    {"index.constant", .name_results = name_constant},
    {"index.bool.constant", .name_results = name_bool},
    {0},
};
