// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Properties
func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load volatile %q atomic acquire invariant alignment = 4 : !ptr.ptr<#ptr.generic_space> -> i32
  ptr.store %0, %q nontemporal : i32, !ptr.ptr<#ptr.generic_space>
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{alignment must be a power of 2}}
  %0 = ptr.load %q alignment = 3 : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{alignment must be positive}}
  %0 = ptr.load %q alignment = -4 : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{custom op 'ptr.load' invalid value for property alignment, expected optional int64_t}}
  %0 = ptr.load %q alignment = x : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %q alignment = none : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{custom op 'ptr.load' invalid value for property alignment, expected optional int64_t}}
  %0 = ptr.load %q alignment = some<4> : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{'ptr.load' op unsupported ordering 'release'}}
  %0 = ptr.load %q atomic release : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{'ptr.load' op expected alignment for atomic access}}
  %0 = ptr.load %q atomic acquire : !ptr.ptr<#ptr.generic_space> -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{invalid properties {alignment = 4 : i64} for op ptr.load: expected optional properties to materialize as arrays}}
  %0 = "ptr.load"(%q) <{alignment = 4}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{invalid properties {alignment = [4, 8]} for op ptr.load: expected optional properties to become 0- or 1-element arrays}}
  %0 = "ptr.load"(%q) <{alignment = [4, 8]}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{invalid properties {alignment = ["a"]} for op ptr.load: expected IntegerAttr for key `value`}}
  %0 = "ptr.load"(%q) <{alignment = ["a"]}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  %0 = "ptr.load"(%q) <{alignment = [4 : i32], volatile_ = false, invariant = true}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{'ptr.load' op property 'ordering' failed to satisfy constraint: Atomic ordering for LLVM's memory model}}
  %0 = "ptr.load"(%q) <{ordering = 9}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  // expected-error @below {{invalid properties {ordering = "a", syncscope = 1 : i64, volatile_ = 1 : i64} for op ptr.load: Invalid attribute `syncscope` in property conversion: 1 : i64}}
  %0 = "ptr.load"(%q) <{ordering = "a", syncscope = 1, volatile_ = 1}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}

// -----

func.func @f(%q: !ptr.ptr<#ptr.generic_space>) {
  %0 = ptr.load %q {alignment = 3, volatile_} : !ptr.ptr<#ptr.generic_space> -> i32
  return
}
