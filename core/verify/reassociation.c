#include "verify/reassociation.h"

#include "verify/slices.h"

bool verify_output_shape(Verifier *v, const char *noun) {
  Shape sizes = shape_of_array(op_attribute(v->op, "static_output_shape"));
  uint32_t rank = op_result_type(v->op, 0)->rank, given = op_values(v->op, "output_shape").count;
  if (sizes.rank != rank)
    return op_error(v,
                    "expected number of static shape %s to be equal to the output rank (%u) but "
                    "found %u inputs instead",
                    noun, rank, sizes.rank);
  return given == count_dynamic(sizes) ||
         op_error(v,
                  "mismatch in dynamic dims in output_shape and static_output_shape: "
                  "static_output_shape has %u dynamic dims while output_shape has %u values",
                  count_dynamic(sizes), given);
}

bool verify_shape_operand(Verifier *v, const char *noun) {
  const Type *result = op_result_type(v->op, 0);
  int64_t length = op_type(v->op, "shape")->shape[0];
  if (result->unranked || length == result->rank) return true;
  return op_error(v,
                  length == DYNAMIC_SIZE
                      ? "cannot use shape operand with dynamic length to reshape to "
                        "statically-ranked %s type"
                      : "length of shape operand differs from the result's %s rank",
                  noun);
}
