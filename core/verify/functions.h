// Checks that the function-like ops of several dialects share.
#ifndef SYMSCOPE_VERIFY_FUNCTIONS_H
#define SYMSCOPE_VERIFY_FUNCTIONS_H

#include "verify/verifier.h"

// The inputs and results of a function-like op; NULL if it was not read exactly or has no such
// type. A dialect's own function type counts if its hook fills in `members` and `results`.
const Type *function_signature(const Op *function);
// func.call's checks of a call against its callee, from the operand count on.
bool verify_call_signature(Verifier *v, Op *call, const Op *callee);
// func.return's checks against its parent. `verb` and `noun` are "returns" and "return".
bool verify_return_signature(Verifier *v, Op *op, const char *verb, const char *noun);

// What FunctionOpInterface checks of the entry block, unless the op has its own hook.
VerifyHook verify_function_body;

#endif
