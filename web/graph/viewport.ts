// Pan and zoom. The viewport outlives the SVG, so it is the same after a visit to another panel.

import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Camera } from "../../wasm/src/shared/index.js";
import { openings } from "../state/document.js";
import { snapshot } from "../state/results.js";
import { camera } from "../state/view.js";
import {
  around,
  type Frame,
  type Point,
  READABLE_SCALE,
  type Size,
  scaleToFit,
} from "./geometry.js";
import { itemsOf, labelFrame, offsetOf } from "./landmarks.js";
import { focus, room, type Scene } from "./scene.js";

const MARGIN = 12;
const [MIN_SCALE, MAX_FITTED_SCALE, MAX_SCALE] = [0.02, 1.25, 4];
/** An edit that changes the fitting scale by less than this factor leaves the viewport alone. */
const REFIT_FACTOR = 1.25;
/** One that changes it by more than this has made another graph of it, as a paste does. */
const RENEWAL_FACTOR = 1.6;
/** The layout aims at the pane's size in these steps, so that dragging its edge seldom asks for another. */
const ROOM_STEP = 32;

export const transform = signal(zoomIdentity);

let svg: SVGSVGElement | null = null;
let shown: Scene | null = null;
/** "reading": at a scale that can be read, on the focus. "fitted" and "moved" are the user's doing. */
let mode: "reading" | "fitted" | "moved" = "reading";
/** From `seekFocus` until a scene has the focus in it. */
let isSeeking = false;

const behaviour = zoom<SVGSVGElement, unknown>()
  .scaleExtent([MIN_SCALE, MAX_SCALE])
  .clickDistance(4)
  .extent((): [[number, number], [number, number]] => [
    [0, 0],
    [paneSize().width, paneSize().height],
  ])
  .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
    transform.value = event.transform;
    if (event.sourceEvent) mode = "moved";
  })
  .on("end", () => noteCamera());

/** Returns the function that lets go of the element. */
export function attach(element: SVGSVGElement): () => void {
  select(element)
    .call(behaviour)
    .on("dblclick.zoom", null)
    .call(behaviour.transform, transform.peek());
  svg = element;
  const observer = new ResizeObserver(() => {
    const inSteps = (length: number): number =>
      Math.max(Math.floor(length / ROOM_STEP), 1) * ROOM_STEP;
    const [width, height] = [inSteps(innerSize().width), inSteps(innerSize().height)];
    if (width !== room.peek()?.width || height !== room.peek()?.height)
      room.value = { width, height };
    if (mode === "fitted") fit();
    else if (mode === "reading") read();
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    svg = null;
  };
}

export function show(scene: Scene): void {
  const before = shown;
  shown = scene;
  if (scene.snapshot.opening !== before?.snapshot.opening) open(camera.peek());
  else if (isSeeking || scene.subject !== before.subject) read();
  else if (scene.layout === before.layout) noteCamera();
  else if (scene.snapshot === before.snapshot) keepPlace();
  else followEdit(scene, before);
  if (focusedItems().length > 0 || scene.snapshot !== before?.snapshot) isSeeking = false;
}

/** A document opens as its link says, if it says. */
function open(wanted: Camera | undefined): void {
  mode = "moved";
  if (wanted && wanted.at === undefined) fit();
  else if (!aim(wanted)) read();
}

/** After a fold or a resize. */
function keepPlace(): void {
  if (mode === "fitted") fit();
  else if ((mode === "reading" && fitsReadably()) || !aim(camera.peek())) read();
}

function followEdit({ layout }: Scene, before: Scene): void {
  const scale = fittingScale(layout.bounds);
  const differsBy = (other: number, factor: number): boolean =>
    Math.max(scale / other, other / scale) > factor;
  const isOff = !isInView(layout.bounds) || differsBy(transform.peek().k, REFIT_FACTOR);
  if (differsBy(fittingScale(before.layout.bounds), RENEWAL_FACTOR)) read();
  else if (mode === "fitted" && isOff) fit();
  else if (mode === "reading" && (fitsReadably() ? isOff : !isInView(focusFrame()))) read();
  else noteCamera();
}

/** Shows all of the graph if it can be read so, and else the part around the focus. */
function read(): void {
  mode = "reading";
  if (!shown) return;
  const { bounds, frames } = shown.layout;
  const first = frames[shown.graph.items.findIndex(({ kind }) => kind !== "box")];
  const scale = Math.max(fittingScale(bounds), READABLE_SCALE);
  centreOn(focusFrame(scale) ?? first ?? { ...bounds, width: 0, height: 0 }, scale);
}

export function fit(): void {
  mode = "fitted";
  if (shown) centreOn(shown.layout.bounds, fittingScale(shown.layout.bounds));
}

/** Goes to the focus at a size that can be read, now or as soon as it is drawn. */
export function seekFocus(): void {
  isSeeking = focusedItems().length === 0;
  read();
}

export function revealFocus(): void {
  const frame = focusFrame();
  if (frame && !isInView(frame)) centreOn(frame, transform.peek().k);
  else noteCamera();
}

export function revealItem(item: number): void {
  const frame = shown && labelFrame(shown, item);
  if (frame && !isInView(frame)) centreOn(frame, transform.peek().k);
}

export function zoomBy(factor: number): void {
  mode = "moved";
  if (svg) behaviour.scaleBy(select(svg), factor);
}

export function panBy(x: number, y: number): void {
  mode = "moved";
  if (svg) behaviour.translateBy(select(svg), x / transform.peek().k, y / transform.peek().k);
}

/** Records the view by where `item` is. The next layout of the same text leaves that item there. */
export function noteCamera(item = landmark()): void {
  // Until a new document is drawn, the camera is the one that its link asks for.
  if (!svg || !shown || shown.snapshot.opening !== openings.peek()) return;
  const [frame, subject] = [shown.layout.frames[item], shown.graph.items[item]];
  if (mode === "fitted") camera.value = {};
  else if (!frame || !subject || (mode === "reading" && fitsReadably())) camera.value = undefined;
  else {
    const { x, y } = fromCentre(frame);
    camera.value = { at: offsetOf(shown, subject), x, y, scale: transform.peek().k };
  }
}

/** The focused item if it is in view, or else the node that is nearest the centre. */
function landmark(): number {
  const scene = shown;
  if (!scene) return -1;
  const focused = focusedItems().find((item) => isInView(labelFrame(scene, item)));
  const distances = scene.layout.frames.map((frame, item) => {
    const { x, y } = fromCentre(frame);
    return scene.graph.items[item]?.kind === "box" ? Number.MAX_VALUE : Math.hypot(x, y);
  });
  return focused ?? distances.indexOf(Math.min(...distances));
}

/** Whether the camera's item is there. In a smaller pane than the camera's, it is pulled into view. */
function aim({ at, x = 0, y = 0, scale = 1 }: Camera = {}): boolean {
  const scene = shown;
  if (!scene || at === undefined) return false;
  const item = scene.graph.items.findLastIndex((other) => offsetOf(scene, other) === at);
  const frame = labelFrame(scene, item);
  if (!frame) return false;
  const [{ width, height }, k] = [paneSize(), clamp(scale, MIN_SCALE, MAX_SCALE)];
  const inView = (start: number, length: number, pane: number): number =>
    start >= 0 && start + length <= pane ? start : clamp(start, MARGIN, pane - length - MARGIN);
  const left = inView(width / 2 + x, frame.width * k, width);
  const top = inView(height / 2 + y, frame.height * k, height);
  moveTo({ x: left - frame.x * k, y: top - frame.y * k }, k);
  return true;
}

function focusedItems(): number[] {
  const focused = focus.peek();
  return focused && shown?.snapshot === snapshot.peek() ? itemsOf(shown, focused) : [];
}

/** Of a use, both ends if they fit in the pane. */
function focusFrame(scale = transform.peek().k): Frame | undefined {
  const [target, origin] = focusedItems().map((item) =>
    shown ? labelFrame(shown, item) : undefined,
  );
  const both = target && origin && around(target, origin);
  return both && scaleToFit(both, innerSize()) >= scale ? both : target;
}

function paneSize(): Size {
  return { width: svg?.clientWidth ?? 0, height: svg?.clientHeight ?? 0 };
}

function innerSize(): Size {
  const { width, height } = paneSize();
  return { width: Math.max(width - 2 * MARGIN, 1), height: Math.max(height - 2 * MARGIN, 1) };
}

function fittingScale(size: Size): number {
  return Math.min(scaleToFit(size, innerSize()), MAX_FITTED_SCALE);
}

function fitsReadably(): boolean {
  return shown !== null && fittingScale(shown.layout.bounds) >= READABLE_SCALE;
}

function fromCentre({ x, y }: Point): Point {
  const [left, top] = transform.peek().apply([x, y]);
  const { width, height } = paneSize();
  return { x: Math.round(left - width / 2), y: Math.round(top - height / 2) };
}

function isInView(frame: Frame | undefined): boolean {
  if (!frame) return false;
  const [left, top] = transform.peek().apply([frame.x, frame.y]);
  const [right, bottom] = transform.peek().apply([frame.x + frame.width, frame.y + frame.height]);
  return left >= 0 && top >= 0 && right <= paneSize().width && bottom <= paneSize().height;
}

/** As nearly as it can without leaving part of the pane empty while part of the graph is hidden. */
function centreOn(frame: Frame, scale: number): void {
  if (!shown) return;
  const { bounds } = shown.layout;
  const along = (start: "x" | "y", length: "width" | "height"): number => {
    const [pane, whole] = [paneSize()[length], bounds[length] * scale];
    if (whole <= pane - 2 * MARGIN) return (pane - whole) / 2;
    const centred = pane / 2 - (frame[start] + frame[length] / 2) * scale;
    return clamp(centred, pane - MARGIN - whole, MARGIN);
  };
  moveTo({ x: along("x", "width"), y: along("y", "height") }, scale);
}

function moveTo({ x, y }: Point, scale: number): void {
  if (svg?.clientWidth) behaviour.transform(select(svg), zoomIdentity.translate(x, y).scale(scale));
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(Math.min(value, most), least);
}
