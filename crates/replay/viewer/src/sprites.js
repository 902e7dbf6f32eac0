// Bodies and labels, drawn once and then copied: with thousands of units, that is what keeps up the frame rate.

import { make } from "./dom.js";
import { FONT, INK } from "./palette.js";

/** @import { Team } from "./palette.js" */

const KEPT = 1500;
/** In pixels. A larger body is a smaller sprite, stretched. */
const LARGEST_RADIUS = 200;
const LONGEST_LABEL = 28;

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * @param {string} key
 * @param {() => [width: number, height: number]} measure
 * @param {(pen: CanvasRenderingContext2D) => void} paint It draws around the sprite's centre.
 */
function sprite(key, measure, paint) {
  const fullKey = `${devicePixelRatio} ${key}`;
  let canvas = sprites.get(fullKey);
  if (!canvas) {
    if (sprites.size >= KEPT) sprites.clear();
    const [width, height] = measure().map((side) => 2 * Math.ceil((side * devicePixelRatio) / 2));
    canvas = Object.assign(make("canvas", ""), { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, width / 2, height / 2);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    paint(pen);
    sprites.set(fullKey, canvas);
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLCanvasElement} image
 * @param {number} x
 * @param {number} y
 */
function stamp(pen, image, x, y, stretch = 1) {
  const [width, height] = [(image.width / devicePixelRatio) * stretch, (image.height / devicePixelRatio) * stretch];
  pen.drawImage(image, x - width / 2, y - height / 2, width, height);
}

/**
 * Rounds to a pixel of the screen, at which a sprite is copied without blur, and fastest.
 * @param {number} coordinate
 */
export const snap = (coordinate) => Math.round(coordinate * devicePixelRatio) / devicePixelRatio;

/**
 * Begins a path in a team's shape.
 * @param {CanvasRenderingContext2D} pen
 * @param {Team} team
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function outline(pen, { corners, turn }, x, y, radius) {
  pen.beginPath();
  if (!corners) return pen.arc(x, y, radius, 0, 2 * Math.PI);
  const reach = radius * (corners === 4 ? 1.2 : 1.08);
  const corner = (/** @type {number} */ index) => {
    const angle = ((index + turn) / corners) * 2 * Math.PI;
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  };
  pen.moveTo((corner(0).x + corner(-1).x) / 2, (corner(0).y + corner(-1).y) / 2);
  for (let index = 0; index < corners; index++) {
    pen.arcTo(corner(index).x, corner(index).y, corner(index + 1).x, corner(index + 1).y, radius * 0.25);
  }
  pen.closePath();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Team} team
 * @param {string} initials
 * @param {{ x: number, y: number, radius: number }} at
 */
export function drawBody(pen, team, initials, at) {
  const radius = Math.min(Math.round(at.radius * 2) / 2, LARGEST_RADIUS);
  const letters = radius >= 8 ? initials : "";
  const image = sprite(
    `body ${team.colour} ${team.corners} ${team.turn} ${radius} ${letters}`,
    () => [2.5 * radius + 2, 2.5 * radius + 2],
    (own) => {
      outline(own, team, 0, 0, radius * 0.96);
      own.fillStyle = team.colour;
      own.fill();
      if (radius < 4) return;
      const light = own.createLinearGradient(0, -radius, 0, radius);
      light.addColorStop(0, "#ffffff48");
      light.addColorStop(0.5, "#ffffff00");
      light.addColorStop(1, "#00000030");
      Object.assign(own, { fillStyle: light, strokeStyle: INK.dark, lineWidth: Math.max(radius / 14, 1) });
      own.fill();
      own.stroke();
      Object.assign(own, { fillStyle: INK.dark, font: `700 ${radius * 0.85}px ${FONT}` });
      own.fillText(letters, 0, radius * 0.05);
    },
  );
  // Large bodies glide; small ones are many, and step from pixel to pixel.
  if (radius >= 8) stamp(pen, image, at.x, at.y, Math.max(at.radius / LARGEST_RADIUS, 1));
  else stamp(pen, image, snap(at.x), snap(at.y));
}

/**
 * Text with a dark edge, or dark text on a badge.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{ colour: string, size: number, weight?: number, isBadge?: boolean }} style
 */
export function drawLabel(pen, text, x, y, { colour, size, weight = 600, isBadge = false }) {
  const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
  const font = `${weight} ${size}px ${FONT}`;
  const widthIn = (/** @type {CanvasRenderingContext2D} */ any) => {
    any.font = font;
    return any.measureText(shown).width + size;
  };
  const image = sprite(
    `label ${colour} ${font} ${isBadge} ${shown}`,
    () => [widthIn(pen) + 2, size * 1.7],
    (own) => {
      const width = widthIn(own);
      Object.assign(own, { fillStyle: colour, strokeStyle: INK.dark, lineWidth: isBadge ? 1 : 3 });
      if (isBadge) {
        own.roundRect(-width / 2, -size * 0.75, width, size * 1.5, size);
        own.fill();
        own.stroke();
        own.fillStyle = INK.dark;
      } else own.strokeText(shown, 0, 0.5);
      own.fillText(shown, 0, 0.5);
    },
  );
  stamp(pen, image, snap(x), snap(y));
}

/**
 * A team's shape, to stand beside text.
 * @param {Team} team
 */
export function emblem(team) {
  const canvas = Object.assign(make("canvas", "emblem"), { width: 36, height: 36 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  outline(pen, team, 18, 18, 15);
  pen.fillStyle = team.colour;
  pen.fill();
  return canvas;
}
