// Paints a part of the page on a canvas. Browsers have no call for this, and the usual detour
// through an SVG foreignObject loses canvases and fonts.

const MARGIN = 12;
const SVG_STYLES = [
  ...["display", "visibility", "opacity", "fill", "fill-opacity", "paint-order", "vector-effect"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap"],
  ...["stroke-linejoin", "font-family", "font-size", "font-weight", "font-style", "text-anchor"],
  "dominant-baseline",
];

type Context = CanvasRenderingContext2D;
/** The page is read in one go, so that a picture taken during Play shows a single step. */
type Stroke = (context: Context) => void | Promise<void>;

/** Draws the shapes where they are on screen, which may be outside the element's own box. */
function svgStroke(svg: SVGSVGElement, area: DOMRect): Stroke {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  for (const [index, element] of svg.querySelectorAll("*").entries()) {
    const style = getComputedStyle(element);
    for (const name of SVG_STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  const { x, y, width, height } = area;
  const { a, b, c, d, e, f } = svg.getScreenCTM() ?? new DOMMatrix();
  const shapes = [...copy.children].map((shape) => new XMLSerializer().serializeToString(shape));
  const source = `<svg xmlns="${svg.namespaceURI}" width="${width}" height="${height}">
    <g transform="matrix(${[a, b, c, d, e - x, f - y]})">${shapes.join("")}</g></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  return async (context) => {
    await image.decode();
    context.drawImage(image, x, y, width, height);
  };
}

function canvasStroke(canvas: HTMLCanvasElement, box: DOMRect, isSmooth: boolean): Stroke {
  const copy = createImageBitmap(canvas);
  return async (context) => {
    context.imageSmoothingEnabled = isSmooth;
    context.drawImage(await copy, box.x, box.y, box.width, box.height);
  };
}

function textStroke(text: string, box: DOMRect, owner: HTMLElement): Stroke {
  const style = getComputedStyle(owner);
  const zoom = owner.offsetHeight ? owner.getBoundingClientRect().height / owner.offsetHeight : 1;
  const size = Number.parseFloat(style.fontSize) * zoom;
  const font = `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`;
  const look = { font, fillStyle: style.color, textAlign: "center" };
  return (context) => {
    Object.assign(context, look);
    const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = context.measureText(text);
    context.fillText(text, box.x + box.width / 2, box.y + (box.height + up - down) / 2, box.width);
  };
}

/** Word by word, which follows the text wherever it wraps. */
function wordStrokes(node: Text) {
  return [...node.data.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return textStroke(word, range.getBoundingClientRect(), node.parentElement as HTMLElement);
  });
}

function frameStroke(box: DOMRect, style: CSSStyleDeclaration): Stroke {
  const { backgroundColor, borderTopColor, borderTopLeftRadius, opacity, overflowX } = style;
  const sides = [style.borderTopWidth, style.borderLeftWidth].map(Number.parseFloat);
  const border = Math.min(...sides);
  const share = borderTopLeftRadius.endsWith("%") ? box.width / 100 : 1;
  const outline = (inset: number) => {
    const path = new Path2D();
    const [width, height] = [box.width - 2 * inset, box.height - 2 * inset];
    const radius = Math.max(Number.parseFloat(borderTopLeftRadius) * share - inset, 0);
    if (path.roundRect) path.roundRect(box.x + inset, box.y + inset, width, height, radius);
    else path.rect(box.x + inset, box.y + inset, width, height);
    return path;
  };
  return (context) => {
    context.save();
    context.globalAlpha *= Number(opacity);
    Object.assign(context, { fillStyle: backgroundColor, strokeStyle: borderTopColor });
    context.fill(outline(0));
    context.lineWidth = border;
    if (border > 0) context.stroke(outline(border / 2));
    if (overflowX !== "visible") context.clip(outline(border));
  };
}

function strokes(element: Element, area: DOMRect, leftOut: string): Stroke[] {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility !== "visible" || element.matches(leftOut)) {
    return [];
  }
  const box = element.getBoundingClientRect();
  const hasArea = box.width > 0 && box.height > 0;
  const content = (): Stroke[] => {
    if (element instanceof SVGSVGElement) return [svgStroke(element, area)];
    if (element instanceof HTMLCanvasElement) {
      const isDrawn = hasArea && element.width > 0 && element.height > 0;
      return isDrawn ? [canvasStroke(element, box, style.imageRendering === "auto")] : [];
    }
    if (element instanceof HTMLInputElement) return [textStroke(element.value, box, element)];
    if (element instanceof HTMLSelectElement) {
      return [textStroke(element.selectedOptions[0]?.text ?? "", box, element)];
    }
    return [...element.childNodes].flatMap((node) => {
      if (node instanceof Text) return wordStrokes(node);
      return node instanceof Element ? strokes(node, area, leftOut) : [];
    });
  };
  return [frameStroke(box, style), ...content(), (context) => context.restore()];
}

/** A PNG of `elements` as they stand on the page, without those that match `leftOut`. */
export async function picture(elements: Element[], leftOut: string) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const left = Math.floor(Math.min(...boxes.map((box) => box.left))) - MARGIN;
  const top = Math.floor(Math.min(...boxes.map((box) => box.top))) - MARGIN;
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right))) + MARGIN - left;
  const height = Math.ceil(Math.max(...boxes.map((box) => box.bottom))) + MARGIN - top;
  const area = new DOMRect(left, top, width, height);
  const all = elements.flatMap((element) => strokes(element, area, leftOut));

  const scale = Math.max(2, devicePixelRatio);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d") as Context;
  context.fillStyle = getComputedStyle(document.body).getPropertyValue("--paper");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  for (const stroke of all) await stroke(context);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
}
