// The page's elements. Text enters them only as text, never as markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element "${id}"`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, so that it costs no layout and stays selected.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A canvas that is drawn on in CSS pixels, and stays sharp at any size. */
export class Surface {
  width = 1;
  height = 1;
  density = 1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string} colour Of its ground. An opaque canvas is faster to show.
   * @param {() => void} [onResize]
   */
  constructor(canvas, colour, onResize) {
    this.colour = colour;
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    if (onResize) new ResizeObserver(onResize).observe(canvas);
  }

  /** Takes the size at which an element is shown, and gives the pen for an empty picture. */
  begin(shown = this.canvas) {
    const { canvas, pen } = this;
    this.width = Math.max(shown.clientWidth, 1);
    this.height = Math.max(shown.clientHeight, 1);
    this.density = devicePixelRatio;
    const [width, height] = [this.width, this.height].map((side) => Math.round(side * this.density));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(this.density, 0, 0, this.density, 0, 0);
    pen.fillStyle = this.colour;
    pen.fillRect(0, 0, this.width + 1, this.height + 1);
    return pen;
  }
}

/** @param {string} id */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));
