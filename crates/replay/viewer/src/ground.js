// What lies under the units: the arena, its obstacles, the fallen and the zones.

import { countWhile } from "./block.js";
import { INK } from "./palette.js";
import { drawLabel, snap } from "./sprites.js";

/** @import { Picture } from "./arena.js" */

const MOST_GRAVES = 1000;

/** @param {Picture} picture */
export function drawGround(picture) {
  drawFloor(picture);
  drawObstacles(picture);
  drawGraves(picture);
  drawZones(picture);
}

/** @param {Picture} picture */
function drawFloor({ pen, camera }) {
  const [[, width], [, height]] = camera.arena;
  const [near, far] = [camera.toScreen({ x: 0, y: 0 }), camera.toScreen({ x: width, y: height })];
  const [left, top] = [snap(near.x), snap(far.y)];
  const [across, down] = [snap(far.x) - left, snap(near.y) - top];
  pen.fillStyle = INK.ground;
  pen.fillRect(left, top, across, down);

  const step = 2 ** Math.ceil(Math.log2(36 / camera.view.scale));
  const [least, most] = [camera.toArena(0, camera.surface.height), camera.toArena(camera.surface.width, 0)];
  const lines = (/** @type {number} */ from, /** @type {number} */ to) => {
    const first = Math.floor(Math.max(from, 0) / step) + 1;
    return Array.from({ length: Math.ceil(to / step) - first }, (_, index) => (first + index) * step);
  };
  const columns = lines(least.x, Math.min(most.x, width)).map((x) => [x, snap(camera.toScreen({ x, y: 0 }).x)]);
  const rows = lines(least.y, Math.min(most.y, height)).map((y) => [y, snap(camera.toScreen({ x: 0, y }).y)]);
  pen.fillStyle = INK.grid;
  for (const [, x] of columns) pen.fillRect(x, top, 1, down);
  for (const [, y] of rows) pen.fillRect(left, y, across, 1);
  Object.assign(pen, { strokeStyle: INK.wall, lineWidth: 2 });
  pen.strokeRect(left - 1, top - 1, across + 2, down + 2);

  const style = { colour: "#6b7890", size: 10, weight: 400 };
  const isNamed = (/** @type {number[]} */ [value]) => value % (2 * step) === 0;
  const [foot, side] = [Math.min(top + down + 12, camera.surface.height - 10), Math.max(left - 16, 16)];
  for (const [value, x] of columns.filter(isNamed)) drawLabel(pen, String(value), x, foot, style);
  for (const [value, y] of rows.filter(isNamed)) drawLabel(pen, String(value), side, y, style);
}

/** @param {Picture} picture */
function drawObstacles({ pen, camera, track }) {
  pen.beginPath();
  for (const [shape, lengths] of track.index.obstacles) {
    const [first, second, third, fourth] = lengths.map((length) => length / 1e3);
    const at = camera.toScreen({ x: first, y: second });
    if (shape === "box") {
      const far = camera.toScreen({ x: third, y: fourth });
      pen.rect(at.x, far.y, far.x - at.x, at.y - far.y);
    } else if (shape === "circle" && third > 0) {
      pen.moveTo(at.x + third * camera.view.scale, at.y);
      pen.arc(at.x, at.y, third * camera.view.scale, 0, 2 * Math.PI);
    }
  }
  // The fill covers the edges inside, so that obstacles that touch look like one.
  Object.assign(pen, { strokeStyle: "#586785", fillStyle: INK.obstacle, lineWidth: 3, lineJoin: "round" });
  pen.stroke();
  pen.fill();
}

/** @param {Picture} picture */
function drawGraves({ pen, camera, track, moment }) {
  const count = countWhile(track.deaths, (death) => death.tick <= moment.position);
  const arm = Math.min(camera.view.scale * 0.2, 6);
  const paths = track.teams.map(() => new Path2D());
  for (const death of track.deaths.slice(Math.max(count - MOST_GRAVES, 0), count)) {
    const { x, y } = camera.toScreen(death);
    for (const lean of [arm, -arm]) {
      paths[death.unit.team].moveTo(x - arm, y - lean);
      paths[death.unit.team].lineTo(x + arm, y + lean);
    }
  }
  paths.forEach((path, team) => {
    Object.assign(pen, { strokeStyle: `${track.teams[team].colour}48`, lineWidth: arm > 3 ? 2 : 1 });
    pen.stroke(path);
  });
}

/** @param {Picture} picture */
function drawZones({ pen, camera, track, moment }) {
  for (const zone of moment.scene.zones.values()) {
    const [at, radius] = [camera.toScreen(zone), zone.radius * camera.view.scale];
    if (!camera.sees(at, radius)) continue;
    const { colour } = track.teams[zone.team];
    Object.assign(pen, { fillStyle: `${colour}1f`, strokeStyle: `${colour}90`, lineWidth: 1.5 });
    pen.setLineDash(radius < 2000 ? [6, 5] : []);
    pen.beginPath();
    pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
    if (zone.name && radius > 36)
      drawLabel(pen, zone.name, at.x, at.y - radius + 12, { colour, size: 11, weight: 500 });
  }
  pen.setLineDash([]);
}
