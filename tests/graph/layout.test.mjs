import assert from "node:assert/strict";
import { test } from "node:test";
import { instance } from "@viz-js/viz";
import fc from "fast-check";
import { tsImport } from "tsx/esm/api";

const { arrange } = await tsImport("../../web/graph/layout/arrange.ts", import.meta.url);
const viz = await instance();

/** Graphviz rounds. */
const SLACK = 1.5;
const between = (min, max) => fc.integer({ min, max });

const plans = fc
  .record({
    items: fc.array(fc.record({ isBox: fc.boolean(), box: fc.nat(), width: between(48, 300) }), {
      maxLength: 30,
      size: "max",
    }),
    arrows: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 20 }),
    room: fc.record({ width: between(200, 1200), height: between(200, 800) }),
  })
  .map(({ items: wanted, arrows, room }) => {
    const items = [{ kind: "box", parent: null, width: 160, height: 36 }];
    const boxes = [0];
    for (const { isBox, box, width } of wanted) {
      items.push({
        kind: isBox ? "box" : "symbol",
        parent: boxes[box % boxes.length],
        width,
        height: 40,
      });
      if (isBox) boxes.push(items.length - 1);
    }
    const ends = ([from, to]) => ({ from: from % items.length, to: to % items.length });
    return { items, arrows: arrows.map(ends), room };
  });

/** How deep two frames reach into each other along each axis. */
function overlap(a, b) {
  return {
    width: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    height: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  };
}

test("each item lies in its box and clear of the others there, and each arrow is drawn", () => {
  const holds = (plan) => {
    const { bounds, frames, curves } = arrange(viz, plan);
    plan.items.forEach(({ parent }, item) => {
      const frame = frames[item];
      const inside = overlap(frame, frames[parent] ?? bounds);
      assert.ok(inside.width > frame.width - SLACK && inside.height > frame.height - SLACK);
      plan.items.slice(0, item).forEach((other, index) => {
        const { width, height } = overlap(frame, frames[index]);
        assert.ok(other.parent !== parent || Math.min(width, height) < SLACK);
      });
    });
    assert.equal(curves.filter(Boolean).length, plan.arrows.length);
  };
  fc.assert(fc.property(plans, holds), { seed: 1, numRuns: 150 });
});
