title: Why the table checks the uses
text: |
  A call could look up its own callee in `verify()`, and until 2020 it did. That had two faults.
  Functions are verified in parallel, so a call would read a callee that another thread may be
  changing. And each lookup scanned the table from the top.

  Now the table checks all its uses in one go. It reads its symbols into a hash map once, and after
  that each lookup is a single comparison.
source: |
  func.func @main() {
    func.call @last() : () -> ()
    return
  }

  func.func private @a()
  func.func private @b()
  func.func private @c()
  func.func private @d()
  func.func private @e()
  func.func private @f()
  func.func private @last()
panel: lookups
prediction:
  question: A module grows to ten times the functions and ten times the calls. How does the cost of scanning grow?
  choices:
    - About 10 times
    - About 20 times
    - About 100 times
  answer: 3
  why: There are ten times the lookups, and each is ten times as long. The cached cost grows only tenfold.
task: Copy the call a few times, and watch both counts in the Lookups panel. Then predict them for **100** calls of `@last`, with these same eight functions.
goals:
  - text: "`@main` calls `@last` at least four times"
    uses: [{ from: "@main", to: "@last", atLeast: 4 }]
    errors: []
  - text: Comparisons if each of 100 calls scans the table
    answer: 800
  - text: Comparisons with the cached table
    answer: 108
hint: How much does each count rise with one more call? And what would it be with no calls but the table read once?
solution:
  source:
    - replace: "  func.call @last() : () -> ()\n"
      with: |2
          func.call @last() : () -> ()
          func.call @last() : () -> ()
          func.call @last() : () -> ()
          func.call @last() : () -> ()
takeaway: Scanning costs calls times symbols, and the cache calls plus symbols. The price is that a bad call is reported late, by its table.
