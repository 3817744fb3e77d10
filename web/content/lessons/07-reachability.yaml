title: Liveness is reachability
text: |
  A private symbol is live if a chain of references leads to it **from a root**. The pass marks the
  roots, then all that they refer to, and so on, as a tracing garbage collector does.

  It never counts uses. A reference from dead code keeps nothing alive.
source: |
  func.func @main() {
    func.call @log() : () -> ()
    func.call @ping() : () -> ()
    return
  }

  func.func private @log() {
    return
  }

  func.func private @ping() {
    func.call @pong() : () -> ()
    return
  }

  func.func private @pong() {
    func.call @ping() : () -> ()
    func.call @log() : () -> ()
    return
  }
prediction:
  question: Two private functions call each other, and nothing else calls them. What happens?
  choices:
    - Both stay, since each has a use
    - Both go, in one run of the pass
    - One goes in each run
  answer: 2
  why: No chain from a root reaches either, so neither is ever marked.
task: Make `@ping` and `@pong` dead by removing a single call.
goals:
  - text: Only `@main` and `@log` are live
    live: ["@main", "@log"]
  - text: "`@ping` and `@pong` still call each other, and there are no errors"
    uses:
      - { from: "@ping", to: "@pong" }
      - { from: "@pong", to: "@ping" }
    errors: []
hint: Select `@pong`. The inspector lists the chain that keeps it alive. Cut its first link.
solution:
  source: [{ replace: "  func.call @ping() : () -> ()\n  return", with: "  return" }]
takeaway: The cycle is dead although each member has a use. `@log` lives, because `@main` calls it too.
