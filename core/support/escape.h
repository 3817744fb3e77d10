// Leaves a call from any depth inside it. All memory is the arena's, so nothing has to be undone.
#ifndef SYMSCOPE_SUPPORT_ESCAPE_H
#define SYMSCOPE_SUPPORT_ESCAPE_H

#include <stdbool.h>

typedef struct {
  void *target;
} Escape;

// Runs `body`, and returns false if it was left through escape_now. Calls do not nest.
bool escape_try(Escape *escape, void (*body)(void *), void *argument);
_Noreturn void escape_now(Escape *escape);

// WebAssembly has no longjmp, so there the host's exceptions stand in for it. These two are
// defined with the module's exports.
bool host_try(void (*body)(void *), void *argument);
_Noreturn void host_throw(void);

#endif
