const hasRoom = matchMedia("(min-width: 1200px) and (min-height: 800px)").matches;

/** Where the op-first order comes from, and that MLIR does not have it. */
export function Proposal() {
  return (
    <details class="proposal" open={hasRoom}>
      <summary>
        <b>Op first is hypothetical.</b> <code>VerifyOpBeforeTraits</code> was proposed in 2022 and
        never merged: real MLIR always runs traits first.
      </summary>
      <div class="cases">
        <section>
          <h3>The author's case</h3>
          <p>
            An interface's verifier may call one of the op's methods before the op's own{" "}
            <code>verify()</code> has run. On a malformed op that method can crash. A marker trait
            would let such an op be checked first.
          </p>
          <a href="#example/op-before-traits">See traits first crash</a>
        </section>
        <section>
          <h3>The reviewers' case</h3>
          <p>
            Flipping the order is fragile, since <code>verify()</code> counts on core traits having
            been checked already. They saw a workaround, and asked for a better model of trait
            verification in its place.
          </p>
          <a href="#example/op-first-crash">See op first crash</a>
        </section>
      </div>
    </details>
  );
}
