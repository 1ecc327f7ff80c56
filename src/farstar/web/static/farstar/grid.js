// Where cells lie in a map's SVG, from its data attributes.
export function centreOf(svg, [x, y]) {
  const size = Number(svg.dataset.cell);
  const margin = Number(svg.dataset.margin);
  if (svg.dataset.grid !== "hex") return [margin + (x + 0.5) * size, margin + (y + 0.5) * size];
  return [margin + ((x * Math.sqrt(3)) / 2 + 1 / Math.sqrt(3)) * size, margin + (y + (x % 2) / 2 + 0.5) * size];
}

export function pointOf(svg, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
}

export function onMap(svg, [x, y]) {
  return x >= 0 && y >= 0 && x < svg.dataset.columns && y < svg.dataset.rows;
}

// The cell under the pointer, or null off the map.
export function cellAt(svg, event) {
  const point = pointOf(svg, event);
  const size = Number(svg.dataset.cell);
  const column = Math.floor((point.x - svg.dataset.margin) / (svg.dataset.grid === "hex" ? (size * Math.sqrt(3)) / 2 : size));
  const row = Math.floor((point.y - svg.dataset.margin) / size);
  const gap = (cell) => Math.hypot(centreOf(svg, cell)[0] - point.x, centreOf(svg, cell)[1] - point.y);
  const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [column + x, row + y]));
  const cell = near.sort((one, other) => gap(one) - gap(other))[0];
  return onMap(svg, cell) ? cell : null;
}
