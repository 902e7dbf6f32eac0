// Bodies and labels, drawn once and then copied: with thousands of units, that is what keeps up the frame rate.

import { make } from "./dom.js";
import { FONT, INK } from "./palette.js";

/** @import { Team } from "./palette.js" */

/** @typedef {{ colour: string, size: number, weight?: number, isBadge?: boolean }} LabelStyle */

const KEPT = 1500;
/** In pixels. A larger body is a smaller sprite, stretched. */
const LARGEST_RADIUS = 200;
const LONGEST_LABEL = 28;

/** @typedef {{ image: ImageBitmap, width: number, height: number }} Sprite Its size is in CSS pixels. */

/** @type {Map<string, Sprite>} */
const sprites = new Map();
/** @type {Map<Team, Map<number, Map<string, Sprite>>>} By team, radius and initials, which is faster than one key. */
const bodies = new Map();
/** A copy of `devicePixelRatio`, which is slow to read. */
let density = 1;

/** Call it before each picture. */
export function prepareSprites() {
  if (density === devicePixelRatio && sprites.size < KEPT) return;
  density = devicePixelRatio;
  sprites.clear();
  bodies.clear();
}

/**
 * @template Key, Value
 * @param {Map<Key, Value>} map
 * @param {Key} key
 * @param {() => NoInfer<Value>} create
 */
function kept(map, key, create) {
  let value = map.get(key);
  if (!value) map.set(key, (value = create()));
  return value;
}

/**
 * @param {string} key
 * @param {() => [width: number, height: number]} measure
 * @param {(pen: OffscreenCanvasRenderingContext2D) => void} paint It draws around the sprite's centre.
 */
function sprite(key, measure, paint) {
  return kept(sprites, key, () => {
    const [width, height] = measure().map((side) => 2 * Math.ceil((side * density) / 2));
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(density, 0, 0, density, width / 2, height / 2);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    paint(pen);
    return { image: canvas.transferToImageBitmap(), width: width / density, height: height / density };
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite} sprite
 * @param {number} x
 * @param {number} y
 */
function stamp(pen, { image, width, height }, x, y, stretch = 1) {
  pen.drawImage(image, x - (width * stretch) / 2, y - (height * stretch) / 2, width * stretch, height * stretch);
}

/**
 * Rounds to a pixel of the screen, at which a sprite is copied without blur, and fastest.
 * @param {number} coordinate
 */
export const snap = (coordinate) => Math.round(coordinate * density) / density;

/**
 * Begins a path in a team's shape.
 * @param {CanvasPath & CanvasDrawPath} pen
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
 * @param {boolean} isInCrowd
 */
export function drawBody(pen, team, initials, at, isInCrowd) {
  const radius = Math.min(Math.round(at.radius * 2) / 2, LARGEST_RADIUS);
  const ofTeam = kept(bodies, team, () => new Map());
  const ofSize = kept(ofTeam, radius, () => new Map());
  const image = kept(ofSize, initials, () => paintBody(team, radius, radius >= 8 ? initials : ""));
  // Blending between pixels lets a slow walker glide, but takes too long for thousands.
  if (isInCrowd && radius < LARGEST_RADIUS) stamp(pen, image, snap(at.x), snap(at.y));
  else stamp(pen, image, at.x, at.y, Math.max(at.radius / LARGEST_RADIUS, 1));
}

/**
 * @param {Team} team
 * @param {number} radius
 * @param {string} letters
 */
function paintBody(team, radius, letters) {
  const side = radius * (team.corners ? 2.2 : 2) + 1;
  return sprite(
    `body ${team.colour} ${team.corners} ${team.turn} ${radius} ${letters}`,
    () => [side, side],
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
}

/**
 * Text with a dark edge, or dark text on a badge.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {LabelStyle} style
 */
export function drawLabel(pen, text, x, y, { colour, size, weight = 600, isBadge = false }) {
  const shown = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
  const font = `${weight} ${size}px ${FONT}`;
  const widthIn = (/** @type {CanvasText & CanvasTextDrawingStyles} */ any) => {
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
