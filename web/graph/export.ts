// Saves all of the scene as a picture that stands without the page's style sheet.

import { download } from "../sharing/files.js";
import { pictureCaptions } from "./captions.js";
import type { Frame } from "./geometry.js";
import { TITLE_ADVANCE } from "./layout/plan.js";
import type { Scene } from "./scene.js";

const MARGIN = 16;
const CAPTION_HEIGHT = 20;
const PNG_SCALE = 2;
/** Firefox draws no longer side, and Safari on a phone no more pixels. */
const MAX_PNG_SIDE = 32_767;
const MAX_PNG_PIXELS = 2 ** 24;
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "text-decoration-line"];

export function exportSvg(svg: SVGSVGElement, scene: Scene): void {
  download(`${nameOf(scene)}.svg`, standalone(svg, scene));
}

/** A PNG is never smaller than the graph's own size, at which its names are 13 px. */
export async function exportPng(svg: SVGSVGElement, scene: Scene): Promise<void> {
  const { width, height } = frameOf(scene);
  const scale = Math.min(
    PNG_SCALE,
    MAX_PNG_SIDE / Math.max(width, height),
    Math.sqrt(MAX_PNG_PIXELS / (width * height)),
  );
  if (scale < 1)
    throw new Error(
      "this graph is too large for a PNG that can be read. Save it as SVG, or fold some tables.",
    );
  const image = Object.assign(new Image(), { src: URL.createObjectURL(standalone(svg, scene)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${nameOf(scene)}.png`, await canvas.convertToBlob());
}

function nameOf({ snapshot, chunk, near }: Scene): string {
  const suffix = snapshot.analysis.chunks.length > 1 ? `-chunk-${chunk + 1}` : "";
  return (near ? "neighbourhood" : "symbols") + suffix;
}

/** The graph, with its captions above it. */
function frameOf(scene: Scene): Frame {
  const { width, height } = scene.layout.bounds;
  const captions = pictureCaptions(scene);
  const top = MARGIN + captions.length * CAPTION_HEIGHT;
  return {
    x: -MARGIN,
    y: -top,
    width: Math.max(width, ...captions.map(({ length }) => length * TITLE_ADVANCE)) + 2 * MARGIN,
    height: top + height + MARGIN,
  };
}

function standalone(svg: SVGSVGElement, scene: Scene): Blob {
  const { x, y, width, height } = frameOf(scene);
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(originals.item(index));
    for (const name of ["style", "tabindex", "role", "aria-pressed", "aria-expanded"])
      element.removeAttribute(name);
    for (const name of element.tagName === "text" ? [...PAINT, ...TYPE] : PAINT) {
      element.setAttribute(
        name.replace("decoration-line", "decoration"),
        style.getPropertyValue(name),
      );
    }
  });
  copy.querySelector(".lookup")?.remove();
  copy.querySelector(".viewport")?.removeAttribute("transform");
  const background = document.createElementNS(svg.namespaceURI, "rect");
  setAttributes(background, { x, y, width, height, fill: getComputedStyle(svg).backgroundColor });
  copy.prepend(background);
  const { color, fontFamily } = getComputedStyle(svg);
  pictureCaptions(scene).forEach((caption, line) => {
    const text = copy.appendChild(document.createElementNS(svg.namespaceURI, "text"));
    text.textContent = caption;
    const baseline = y + MARGIN + (line + 0.5) * CAPTION_HEIGHT;
    setAttributes(text, { y: baseline, fill: color, "font-family": fontFamily, "font-size": 13 });
  });
  setAttributes(copy, { viewBox: `${x} ${y} ${width} ${height}`, width, height, role: "img" });
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}
