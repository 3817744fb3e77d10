// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%p: !llvm.ptr, %m: memref<i32>, %i: i32, %w: i64, %b: i1) {
  omp.parallel allocate(%w : i64 -> %m : memref<i32>) if(%b) num_threads(%i : i32) proc_bind(spread) {
    omp.sections nowait {
      omp.section {
        omp.terminator
      }
      omp.terminator
    }
    omp.task depend(taskdependin -> %m : memref<i32>, taskdependout -> %p : !llvm.ptr) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %m: memref<i32>, %n: index, %i: i32) {
  omp.wsloop linear(%m = %i : memref<i32>) order(reproducible:concurrent) schedule(dynamic = %i : i32, monotonic, simd) {
    omp.simd aligned(%m : memref<i32> -> 32 : i64) nontemporal(%p : !llvm.ptr) safelen(4) simdlen(2) {
      omp.loop_nest (%x, %y) : index = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite, linear_var_types = [i32]}
  return
}

// -----

func.func @f(%i: i32) {
  omp.teams num_teams(%i : i32 to %i : i32) {
    omp.parallel {
      omp.distribute dist_schedule_static dist_schedule_chunk_size(%i : i32) order(concurrent) {
        omp.wsloop schedule(auto, simd) {
          omp.loop_nest (%x) : i32 = (%i) to (%i) step (%i) {
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    } {omp.composite}
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: index, %w: i64) {
  omp.taskloop grainsize(strict, %w : i64) {
    omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.loop bind(thread) {
    omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(exit_release_or_enter_alloc) capture(ByCopy) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(is_device_ptr, ref_ptr_ptee, ref_ptee, ref_ptr, attach_auto, attach_none, attach_always, attach, literal, private, storage, return_param, delete, to, from, present, close, ompx_hold, implicit, always) capture(This) members(%0, %0 : [0, 1], [2] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  %2 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(VLAType) -> !llvm.ptr
  omp.target_data use_device_addr(%2 -> %x : !llvm.ptr) use_device_ptr(%2 -> %y : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid clause value: 'anywhere'}}
  omp.parallel proc_bind(anywhere) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected schedule kind}}
  omp.wsloop schedule(eager) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unknown modifier type: sorted}}
  omp.wsloop schedule(static, sorted) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{incorrect modifier order}}
  omp.wsloop schedule(static, simd, monotonic) {
  }
  return
}

// -----

func.func @f(%w: i64) {
  // expected-error @+1 {{invalid num_tasks modifier : 'lax'}}
  omp.taskloop num_tasks(lax, %w : i64) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{loop wrapper does not contain exactly one nested op}}
  omp.wsloop {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{nested in loop wrapper is not another loop wrapper or `omp.loop_nest`}}
  omp.wsloop {
    omp.barrier
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
    omp.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  omp.wsloop {
    // expected-error @+1 {{expected 1 operands}}
    omp.loop_nest (%x) : index = (%n, %n) to (%n) step (%n) {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  omp.wsloop {
    // expected-error @+1 {{collapse value is larger than the number of loops}}
    omp.loop_nest (%x) : index = (%n) to (%n) step (%n) collapse(2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  omp.wsloop {
    // expected-error @+1 {{too few canonical loops for tile dimensions}}
    omp.loop_nest (%x) : index = (%n) to (%n) step (%n) tiles(2, 2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{'omp.composite' attribute present in non-composite wrapper}}
  omp.wsloop {
    omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{an 'omp.wsloop' nested wrapper is only allowed when a composite 'omp.parallel' is the direct parent}}
  omp.distribute {
    omp.wsloop {
      omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected to be a standalone loop wrapper}}
  omp.loop {
    omp.simd {
      omp.loop_nest (%x) : index = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{simdlen clause and safelen clause are both present, but the simdlen value is not less than or equal to safelen value}}
  omp.simd safelen(2) simdlen(4) {
  }
  return
}

// -----

func.func @f(%m: memref<i32>) {
  // expected-error @+1 {{aligned variable used more than once}}
  omp.simd aligned(%m : memref<i32> -> 8 : i64, %m : memref<i32> -> 8 : i64) {
  }
  return
}

// -----

func.func @f(%m: memref<i32>) {
  // expected-error @+1 {{alignment should be greater than 0}}
  omp.simd aligned(%m : memref<i32> -> 0 : i64) {
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{nontemporal variable used more than once}}
  omp.simd nontemporal(%p, %p : !llvm.ptr, !llvm.ptr) {
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{chunk size set without dist_schedule_static being present}}
  omp.distribute dist_schedule_chunk_size(%i : i32) {
  }
  return
}

// -----

func.func @f(%w: i64) {
  // expected-error @+1 {{the grainsize clause and num_tasks clause are mutually exclusive and may not appear on the same taskloop directive}}
  omp.taskloop grainsize(%w : i64) num_tasks(%w : i64) {
  }
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @+1 {{expected to be nested inside of omp.target or not nested in any OpenMP dialect operations}}
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32, %w: i64) {
  // expected-error @+1 {{expected num_teams upper bound and lower bound to be the same type}}
  omp.teams num_teams(%i : i32 to %w : i64) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected omp.section op or terminator op inside region}}
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected at least 1 entry block argument(s)}}
  "omp.taskgroup"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{'members' arguments must be defined by 'omp.map.info' ops}}
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) members(%p : [0] : !llvm.ptr) -> !llvm.ptr
  return
}
