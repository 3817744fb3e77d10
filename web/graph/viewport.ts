// Pan and zoom. The viewport outlives the SVG, so it is the same after a visit to another panel.

import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { Frame } from "./layout.js";
import type { Scene } from "./scene.js";

const MARGIN = 18;
const MAX_FITTED_SCALE = 1.25;
/** Until the user moves it, the viewport is fitted again when an edit changes the fitting scale by this factor. */
const REFIT_FACTOR = 1.25;

export const transform = signal(zoomIdentity);

let svg: SVGSVGElement | null = null;
let shown: Scene | null = null;
let movedByUser = false;

const behaviour = zoom<SVGSVGElement, unknown>()
  .scaleExtent([0.05, 4])
  .clickDistance(4)
  .extent((): [[number, number], [number, number]] => [
    [0, 0],
    [svg?.clientWidth ?? 0, svg?.clientHeight ?? 0],
  ])
  .on("zoom", (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
    transform.value = event.transform;
    if (event.sourceEvent) movedByUser = true;
  });

/** Returns the function that lets go of the element. */
export function attach(element: SVGSVGElement): () => void {
  svg = element;
  select(element)
    .call(behaviour)
    .on("dblclick.zoom", null)
    .call(behaviour.transform, transform.peek());
  const observer = new ResizeObserver(() => movedByUser || fit());
  observer.observe(element);
  return () => {
    observer.disconnect();
    svg = null;
  };
}

export function show(scene: Scene): void {
  const isNewSubject = scene.subject !== shown?.subject;
  const isNewLayout = scene.layout !== shown?.layout;
  shown = scene;
  const ratio = fittingScale(scene.layout.bounds) / transform.peek().k;
  const isFarOff =
    ratio > REFIT_FACTOR || ratio < 1 / REFIT_FACTOR || !isInView(scene.layout.bounds);
  if (isNewSubject || (isNewLayout && isFarOff && !movedByUser)) fit();
}

export function fit(): void {
  movedByUser = false;
  if (shown) centre(shown.layout.bounds, fittingScale(shown.layout.bounds));
}

export function zoomBy(factor: number): void {
  movedByUser = true;
  if (svg) behaviour.scaleBy(select(svg), factor);
}

export function panBy(x: number, y: number): void {
  movedByUser = true;
  if (svg) behaviour.translateBy(select(svg), x / transform.peek().k, y / transform.peek().k);
}

export function bringIntoView(frame: Frame | undefined): void {
  if (frame && !isInView(frame)) centre(frame, Math.min(transform.peek().k, fittingScale(frame)));
}

function isInView({ x, y, width, height }: Frame): boolean {
  const [left, top] = transform.peek().apply([x, y]);
  const [right, bottom] = transform.peek().apply([x + width, y + height]);
  return (
    svg !== null && left >= 0 && top >= 0 && right <= svg.clientWidth && bottom <= svg.clientHeight
  );
}

export function fittingScale({ width, height }: Frame): number {
  const room = (length = 0): number => Math.max(length - 2 * MARGIN, 1);
  return Math.min(
    room(svg?.clientWidth) / width,
    room(svg?.clientHeight) / height,
    MAX_FITTED_SCALE,
  );
}

function centre({ x, y, width, height }: Frame, scale: number): void {
  if (!svg?.clientWidth) return;
  const centred = zoomIdentity
    .translate(svg.clientWidth / 2, svg.clientHeight / 2)
    .scale(scale)
    .translate(-x - width / 2, -y - height / 2);
  behaviour.transform(select(svg), centred);
}
