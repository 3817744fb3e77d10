// What the hooks of the gpu dialect share.
#ifndef SYMSCOPE_DIALECTS_GPU_H
#define SYMSCOPE_DIALECTS_GPU_H

#include "ods/values.h"
#include "parse/directive.h"
#include "print/directive.h"
#include "verify/control_flow.h"

static inline const Type *gpu_token_type(Document *doc) {
  return make_type(doc, "gpu.async.token", NULL, 0);
}
// `async [%a, %b]`, both optional.
bool gpu_parse_async(Parser *p, bool *is_async, Slice *dependencies);

// Attributions are the buffers that a kernel's body has as its last arguments: first those of the
// workgroup, then the private ones. `first` is the number of the arguments before them.

// `workgroup(...) private(...)`, both optional, which go to the end of `arguments`.
bool gpu_parse_attributions(Parser *p, unsigned parts, Slice *arguments);
void gpu_put_attributions(Printer *p, const Op *op, uint32_t first);
bool gpu_verify_attributions(Verifier *v, const Op *op, uint32_t first);
static inline uint32_t gpu_workgroup_count(const Op *op) {
  return (uint32_t)op_integer(op, "workgroup_attributions");
}

#endif
