// Saves the whole graph as a picture that stands without the page's style sheet.

import { download } from "../sharing/files.js";
import type { Frame } from "./layout.js";

const MARGIN = 16;
const PNG_SCALE = 2;
const MAX_PNG_SIDE = 8192;
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const TYPE = ["font-family", "font-size", "font-weight", "text-anchor", "text-decoration-line"];

export function exportSvg(svg: SVGSVGElement, bounds: Frame): void {
  download("symbols.svg", standalone(svg, padded(bounds)));
}

export async function exportPng(svg: SVGSVGElement, bounds: Frame): Promise<void> {
  const frame = padded(bounds);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(standalone(svg, frame)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(frame.width, frame.height));
  const canvas = new OffscreenCanvas(frame.width * scale, frame.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download("symbols.png", await canvas.convertToBlob());
}

function padded({ x, y, width, height }: Frame): Frame {
  return { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}

function standalone(svg: SVGSVGElement, { x, y, width, height }: Frame): Blob {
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
  setAttributes(copy, { viewBox: `${x} ${y} ${width} ${height}`, width, height, role: "img" });
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}
