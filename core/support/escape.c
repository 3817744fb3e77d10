#include "support/escape.h"

#ifdef __wasm__
// Not inlined, and with a frame of its own, whose end puts the stack pointer back.
__attribute__((noinline)) bool escape_try(Escape *escape, void (*body)(void *), void *argument) {
  volatile bool has_returned = false;
  escape->target = (void *)&has_returned;
  has_returned = host_try(body, argument);
  escape->target = 0;
  return has_returned;
}

void escape_now(Escape *escape) {
  (void)escape;
  host_throw();
}
#else
#include <setjmp.h>

bool escape_try(Escape *escape, void (*body)(void *), void *argument) {
  jmp_buf target;
  if (setjmp(target) != 0) return false;
  escape->target = &target;
  body(argument);
  escape->target = 0;
  return true;
}

void escape_now(Escape *escape) { longjmp(*(jmp_buf *)escape->target, 1); }
#endif
